#include "core/tasks/compilation.h"
#include "core/cache/tuning_cache.h"
#include "core/model/choices.h"
#include "core/model/strings.h"
#include <algorithm>

namespace lanescope {
namespace {

/// Large enough for the shapes that fill a GPU.
std::uint64_t usualSizeOf(const WorkloadSpec& spec) {
    return spec.tuningSizes.empty() ? spec.quickSizes.back() : spec.tuningSizes.back();
}

bool hasOurKernels(const WorkloadSpec& spec, const std::string& variant) {
    return variant == customVariant || !spec.findVariant(variant)->kernels.empty();
}

std::vector<Point> pointsOf(RunRequest request, Catalogue catalogue, const DeviceInfo& target) {
    const WorkloadSpec& spec = requireWorkload(catalogue, request.workload);
    request.devices = target.id; // so that a user's kernel does not bring ours along
    if (request.sizes.empty())
        request.sizes = std::to_string(usualSizeOf(spec));
    const Sweep sweep = makeSweep(request, catalogue);
    std::vector<Point> points;
    for (const std::uint64_t size : sweep.sizes)
        for (Point& point : sweep.pointsOn(target, size, spec, 1))
            if (hasOurKernels(spec, point.variant))
                points.push_back(std::move(point));
    return points;
}

/// Of the items in `list`, those that are among `offered`. The list must have none that is not among `known`.
std::string narrowed(const std::string& list, const std::vector<std::string>& offered,
                     const std::vector<std::string>& known, const char* option) {
    std::vector<std::string> items = split(list.empty() ? "all" : list, ",;");
    for (const std::string& item : items)
        if (item != "all" && std::ranges::count(known, item) == 0)
            refuseChoice(item, option, join(known, ", "));
    std::erase_if(items,
                  [&](const std::string& item) { return item != "all" && std::ranges::count(offered, item) == 0; });
    return join(items, ",");
}

void addNames(const WorkloadSpec& spec, std::vector<std::string>& variants, std::vector<std::string>& precisions) {
    for (const VariantSpec& variant : spec.variants)
        addOnce(variants, variant.name);
    for (const Scalar precision : spec.precisions)
        addOnce(precisions, std::string(nameOf(precision)));
}

std::vector<Point> pointsOfAll(const RunRequest& request, Catalogue catalogue, const DeviceInfo& target) {
    if (!request.settings.empty())
        throw UsageError(Text(LS_TEXT("Core", "Params belong to a workload. Name one.")));
    std::vector<std::string> allVariants;
    std::vector<std::string> allPrecisions;
    for (const WorkloadSpec& spec : catalogue)
        addNames(spec, allVariants, allPrecisions);
    std::vector<Point> points;
    for (const WorkloadSpec& spec : catalogue) {
        std::vector<std::string> variants;
        std::vector<std::string> precisions;
        addNames(spec, variants, precisions);
        const RunRequest own{.workload = spec.id,
                             .variants = narrowed(request.variants, variants, allVariants, "--variant"),
                             .sizes = request.sizes,
                             .precisions = narrowed(request.precisions, precisions, allPrecisions, "--precision")};
        if (!spec.isUnchecked && !own.variants.empty() && !own.precisions.empty())
            std::ranges::move(pointsOf(own, catalogue, target), std::back_inserter(points));
    }
    return points;
}

Text nothingToCompile() {
    return Text(LS_TEXT("Core", "That has no kernel of ours to compile."));
}

/// Sizes and params that change no kernel give the same ones again.
bool repeats(const CompiledKernel& a, const CompiledKernel& b) {
    const auto key = [](const CompiledKernel& kernel) {
        return std::tie(kernel.point.workload, kernel.point.variant, kernel.point.precision, kernel.file, kernel.name,
                        kernel.shape, kernel.refusal);
    };
    return key(a) == key(b);
}

/// A worker for one target, which is replaced when it has died.
class CompilerLink {
public:
    CompilerLink(const DeviceInfo& target, const WorkerPolicy& policy, const std::stop_token& stop)
        : m_target(target), m_policy(policy), m_stop(stop) {
        if (const GpuTarget* absent = findGpuTarget(target.id))
            m_families = absent->families;
    }

    protocol::Inspected inspect(protocol::Inspect request) {
        for (;; m_families.erase(m_families.begin())) {
            const bool isLastTry = m_answered || m_families.size() <= 1;
            request.family = m_families.empty() ? "" : m_families.front();
            try {
                if (!m_worker)
                    m_worker.emplace(m_target.backend, m_policy, m_stop, m_target.route);
                protocol::Inspected reply = m_worker->inspect(request);
                m_answered = m_answered || !reply.unavailable;
                if (m_answered || isLastTry)
                    return reply;
            } catch (const Error& error) { // RADV aborts on a family that it does not know
                const bool hadStarted = m_worker.has_value();
                m_worker.reset();
                if (!hadStarted)
                    return {.unavailable = error.text()};
                if (isLastTry || m_stop.stop_requested())
                    return {{{.point = request.point, .refusal = NotPassed{Status::Failed, error.text()}}}};
            }
            m_worker.reset();
        }
    }

private:
    const DeviceInfo& m_target;
    const WorkerPolicy& m_policy;
    const std::stop_token& m_stop;
    std::vector<std::string> m_families;
    std::optional<WorkerLink> m_worker;
    bool m_answered = false;
};

} // namespace

DeviceInfo chooseTarget(const std::string& name, const Inventory& inventory) {
    const std::string wanted = lowered(trimmed(name));
    if (const GpuTarget* target = findGpuTarget(wanted))
        return {.id = wanted, .name = std::string(target->card), .backend = target->backend, .kind = DeviceKind::Gpu};
    std::string choices = join(gpuTargets(), ", ", &GpuTarget::name);
    for (const DeviceInfo& device : inventory.devices) {
        if (device.backend == Backend::Cpu)
            continue;
        if (device.id == wanted)
            return device;
        choices += ", " + device.id;
    }
    refuseChoice(name, "--target", choices);
}

std::vector<Point> pointsToCompile(const RunRequest& request, Catalogue catalogue, const DeviceInfo& target) {
    RunRequest named = request;
    if (request.kernel && request.workload.empty()) // this one takes any signature
        named.workload = std::ranges::find_if(catalogue, &WorkloadSpec::isUnchecked)->id;
    std::vector<Point> points =
        named.workload.empty() ? pointsOfAll(named, catalogue, target) : pointsOf(named, catalogue, target);
    if (points.empty())
        throw UsageError(nothingToCompile());
    return points;
}

bool Compilation::succeeded() const {
    const auto count = [&](Status status) { return std::ranges::count(kernels, status, &CompiledKernel::status); };
    return !unavailable && count(Status::Failed) == 0 && count(Status::Ok) > 0;
}

Compilation compileFor(const DeviceInfo& target, std::span<const Point> points, Catalogue catalogue,
                       const CompileOptions& options, const std::stop_token& stop) {
    Compilation made;
    CompilerLink link(target, options.policy, stop);
    for (const Point& point : points) {
        if (stop.stop_requested())
            break;
        Method method{.kernel = options.kernel};
        if (findGpuTarget(target.id) == nullptr)
            method.knobs = loadKnobs(target, point, requireWorkload(catalogue, point.workload));
        protocol::Inspected reply =
            made.unavailable ? protocol::Inspected{.unavailable = made.unavailable}
                             : link.inspect({.point = point, .method = method, .withListings = options.withListings});
        made.unavailable = reply.unavailable;
        if (made.unavailable)
            reply.kernels = {{.point = point, .refusal = NotPassed{Status::Unsupported, *reply.unavailable}}};
        if (reply.kernels.empty())
            reply.kernels = {{.point = point, .refusal = NotPassed{Status::Unsupported, nothingToCompile()}}};
        for (CompiledKernel& kernel : reply.kernels)
            if (std::ranges::none_of(made.kernels, std::bind_front(repeats, std::cref(kernel))))
                made.kernels.push_back(std::move(kernel));
    }
    return made;
}

} // namespace lanescope
