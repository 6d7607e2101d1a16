#include "kernels/framework/device_custom.h"
#include "kernels/framework/random.h"
#include "kernels/framework/registry.h"

namespace lanescope::scratch {
namespace {

constexpr std::uint64_t mostElements = 1 << 20;

/// An array for each of the kernel's buffers. A kernel may read and write any, so all are inputs.
class ScratchProblem final : public Problem {
public:
    ScratchProblem(const Point& at, const KernelOutline& outline) : Problem(at) {
        constexpr std::uint64_t roomForUnknown = 64; // bytes for each element of a type whose size we cannot tell
        const bool planar = isPlanar(at.params);
        if (planar && at.size * at.size > mostElements)
            throw Refusal(Status::TooLarge, Text(LS_TEXT("Core", "%1 goes up to size %2."), at.workload, "1024x1024"));
        for (const KernelParameter& parameter : outline.parameters) {
            if (parameter.kind != KernelParameter::Buffer)
                continue;
            const Scalar type = parameter.type == "int" ? Scalar::I32 : precisionOf(parameter).value_or(Scalar::U32);
            const std::uint64_t each = parameter.laneBytes().value_or(roomForUnknown) * parameter.lanes / bytesOf(type);
            // In a run file, `order` is a launch's.
            const std::string name = parameter.name == "order" || parameter.name.empty()
                                         ? parameter.name + '_' + std::to_string(arrays().size())
                                         : parameter.name;
            addArray(planar || each > 1 ? Array(name, Array::Input, type, at.size, each * (planar ? at.size : 1))
                                        : Array(name, Array::Input, type, at.size));
        }
    }

    /// Whole numbers are below the size, so that they serve as indices.
    void makeInputs(const ThreadPool& pool) override {
        for (std::uint32_t stream = 0; const Array& each : arrays())
            withScalar(each.type() == Scalar::I32 ? Scalar::U32 : each.type(), [&]<class T>(T) {
                fillUniform(each.as<T>(), {point().seed, stream++}, pool);
                if constexpr (std::is_integral_v<T>)
                    for (T& value : each.as<T>())
                        value %= narrow32(point().size);
            });
    }

    CheckOutcome check(const ThreadPool& /*pool*/) const override { return CheckReport{}; }
};

class ScratchTrial final : public CustomTrial {
public:
    explicit ScratchTrial(const TrialRequest& request)
        : CustomTrial(request, std::make_unique<ScratchProblem>(request.point, outlineIn(request)), {}) {}

    CheckOutcome check() override {
        download(Array::Input);
        return CustomTrial::check(); // of the guards
    }

    void describe(Result& result) const override {
        CustomTrial::describe(result);
        for (const Array& each : result.status() == Status::Unchecked ? arrays() : std::span<const Array>())
            result.data[each.name()] = {each.type(), each.shape(), {each.bytes().begin(), each.bytes().end()}};
    }
};

const Registration registration("scratch", nullptr, construct<ScratchTrial>);

} // namespace
} // namespace lanescope::scratch
