#include "kernels/framework/device_custom.h"
#include "core/platform/temporary_file.h"
#include <algorithm>

namespace lanescope {
namespace {

constexpr std::size_t mostPrintedLines = 2000;

/// Our own kernels, which may be opened as starting points, take such offsets for work in steps.
bool isOffset(const KernelParameter& parameter) {
    return parameter.name.starts_with("first");
}

} // namespace

CustomTrial::CustomTrial(const TrialRequest& request, std::unique_ptr<Problem> problem, Calling calling)
    : DeviceTrial(request, std::move(problem)),
      m_calling(std::move(calling)),
      m_outline(outlineIn(request)),
      m_source(sourceOf(*request.kernel, request.point.params)),
      m_native(homeOf(m_source.language()) == request.target.info.backend && !request.tracesAccesses),
      m_prints(request.tracesAccesses || m_source.text.find("printf") != std::string::npos) {
    m_source.tracesAccesses = request.tracesAccesses;
    requireSignature();
    requireSubgroups();
}

KernelOutline CustomTrial::outlineIn(const TrialRequest& request) {
    if (!request.kernel)
        throw Refusal(Status::Unsupported, Text(LS_TEXT("Core", "It needs a kernel. Name its file with --kernel.")));
    return outlineOf(*request.kernel, request.point.choiceParam("entry"));
}

void CustomTrial::requireSignature() const {
    if (m_calling.signature == nullptr)
        return;
    std::size_t buffers = 0;
    std::size_t counts = 0;
    bool fits = true;
    for (const KernelParameter& parameter : m_outline.parameters) {
        const bool isBuffer = parameter.kind == KernelParameter::Buffer;
        if (isBuffer && precisionOf(parameter) != point().precision)
            throw Refusal(Status::Unsupported,
                          Text(LS_TEXT("Core", "%1, line %2: %3 points to %4, and the numbers here are %5."),
                               m_source.file, m_outline.line, parameter.name, parameter.type,
                               nameOf(point().precision)));
        buffers += isBuffer ? 1 : 0;
        counts += parameter.kind == KernelParameter::Value && !isOffset(parameter) ? 1U : 0U;
        fits = fits && (parameter.kind != KernelParameter::Value || parameter.isWhole());
    }
    if (!fits || buffers != arrays().size() || std::ranges::count(m_calling.counts, counts) == 0)
        throw Refusal(
            Status::Unsupported,
            Text(LS_TEXT("Core", "%1, line %2: a kernel for %3 takes %4. The workload scratch takes any other."),
                 m_source.file, m_outline.line, point().workload, m_calling.signature));
    if (isPlanar(point().params) && !m_calling.square)
        throw Refusal(Status::Unsupported,
                      Text(LS_TEXT("Core", "%1 has one dimension, so its group is one number."), point().workload));
}

void CustomTrial::requireSubgroups() const {
    constexpr double warpSize = 32;
    if (m_native || m_outline.subgroupLine == 0)
        return;
    if (!limits().shuffles)
        throw Refusal(Status::Unsupported,
                      Text(LS_TEXT("Core", "%1, line %2: %3 needs subgroups, which this device lacks."), m_source.file,
                           m_outline.subgroupLine, m_outline.subgroupWord));
    if (m_source.language() == Language::Cuda && !m_outline.asksSubgroupSize &&
        numberIn(target().info.properties, "subgroup_size") != warpSize)
        throw Refusal(
            Status::Unsupported,
            Text(LS_TEXT("Core",
                         "%1, line %2: %3 takes a warp to have 32 lanes, and this device's have not. Use warpSize."),
                 m_source.file, m_outline.subgroupLine, m_outline.subgroupWord));
}

void CustomTrial::compile() {
    try {
        m_kernel = &device().kernel(m_source);
    } catch (const DialectError& error) {
        throw Refusal(Status::Unsupported, error.text());
    }
}

Argument CustomTrial::valueFor(const KernelParameter& parameter) const {
    constexpr float factor = 2; // so that its effect shows
    if (!parameter.laneBytes() || parameter.lanes > 1)
        throw Refusal(Status::Unsupported,
                      Text(LS_TEXT("Core", "%1, line %2: there is no value to give %3, which is a %4."), m_source.file,
                           m_outline.line, parameter.name,
                           parameter.type + (parameter.lanes > 1 ? std::to_string(parameter.lanes) : "")));
    if (!parameter.isWhole())
        return parameter.type == "double" ? Argument(double{factor}) : Argument(factor);
    const std::uint64_t value = isOffset(parameter) ? 0 : point().size;
    return parameter.laneBytes() == 8U ? Argument(value) : Argument(narrow32(value));
}

void CustomTrial::enqueue(Queue& queue) {
    Arguments arguments;
    for (std::size_t next = 0; const KernelParameter& parameter : m_outline.parameters) {
        if (parameter.kind == KernelParameter::Buffer)
            arguments.emplace_back(buffer(next++));
        else if (parameter.kind == KernelParameter::Value)
            arguments.push_back(valueFor(parameter));
        else if (m_native)
            arguments.emplace_back(LocalMemory{m_source.sharedBytes});
    }
    const std::uint64_t n = point().size;
    queue.launch(*m_kernel, gridOf(point().params, m_calling.square ? n * n : n, n), arguments);
}

void CustomTrial::reset() {
    poisonBuffers();
    if (m_calling.addsToOutput)
        ownQueue().fill(buffer(arrays().size() - 1), 0);
    uploadInputs();
}

CheckOutcome CustomTrial::check() {
    CheckOutcome outcome = DeviceTrial::check();
    const auto cap = limits().loopIterations;
    if (auto* mismatch = std::get_if<Mismatch>(&outcome); mismatch != nullptr && cap && point().size >= *cap)
        mismatch->reason = Text(LS_TEXT("Core", "%1 Note that this device ends a thread's loops after %2 iterations."),
                                mismatch->reason, *cap);
    return outcome;
}

Seconds CustomTrial::run(std::uint32_t repeats) {
    if (!m_prints)
        return DeviceTrial::run(repeats);
    const OutputCapture capture;
    const Seconds seconds = DeviceTrial::run(repeats);
    if (!m_printed) {
        m_printed = split(capture.text(), "\n");
        m_printed->resize(std::min(m_printed->size(), mostPrintedLines));
    }
    return seconds;
}

void CustomTrial::describe(Result& result) const {
    DeviceTrial::describe(result);
    if (m_printed && !m_printed->empty())
        result.answer["lines"] = *m_printed;
}

} // namespace lanescope
