#include "kernels/framework/studies/device_study.h"
#include "kernels/framework/device_trial.h"
#include <map>

namespace lanescope::studies {
namespace {

class DeviceStudy final : public DeviceTrial, Stage {
public:
    DeviceStudy(const TrialRequest& request, const Study& study)
        : DeviceTrial(request, study.makeProblem(request.point)),
          m_recipe(study.makeRecipe(problem(), limits().atomics64)) {}

    void compile() override {
        requireLoops(m_recipe.loops);
        for (const std::string& entry : m_recipe.entries)
            m_kernels[entry] =
                &kernels().inLargestGroup(m_recipe.file, entry, {define("ATOMICS64", limits().atomics64 ? 1 : 0)}, 64);
        for (const auto& [name, value] : m_recipe.tuning)
            tuning().note(name, value);
    }

private:
    std::vector<std::uint64_t> scratchBytes() const override {
        std::vector<std::uint64_t> bytes = m_recipe.scratchWords;
        for (std::uint64_t& count : bytes)
            count *= sizeof(std::uint32_t);
        return bytes;
    }

    bool streams() const override { return m_recipe.streams; }
    bool isTimedOnHost() const override { return m_recipe.usesHost; }
    void enqueue(Queue& /*queue*/) override { m_recipe.run(*this); }

    BufferRange rangeOf(Place place) const { return place.isScratch ? scratch(place.index) : buffer(place.index); }

    void launch(std::string_view entry, std::uint32_t width, std::uint32_t rows,
                std::initializer_list<Operand> operands) override {
        const Kernel& kernel = *m_kernels.find(entry)->second;
        Arguments arguments;
        for (const Operand& operand : operands) {
            const Place* place = std::get_if<Place>(&operand);
            arguments.push_back(place != nullptr ? Argument(rangeOf(*place)) : std::get<std::uint32_t>(operand));
        }
        arguments.insert(arguments.end(), {width, 0U});
        inPortions(rows, rows, 1, [&](Slice portion) {
            arguments.back() = narrow32(portion.first);
            ownQueue().launch(kernel, {gridFor(kernel, width).x, portion.count}, arguments);
        });
    }

    void fill(Place place, std::uint32_t word) override { ownQueue().fill(rangeOf(place), word); }

    void upload(Place to, std::span<const std::uint32_t> words) override {
        ownQueue().upload(rangeOf(to).part(0, words.size_bytes()), std::as_bytes(words).data());
    }

    void download(std::span<std::uint32_t> words, Place from) override {
        ownQueue().download(std::as_writable_bytes(words).data(), rangeOf(from).part(0, words.size_bytes()));
        ownQueue().finish();
    }

    Recipe m_recipe;
    std::map<std::string, const Kernel*, std::less<>> m_kernels;
};

} // namespace
std::unique_ptr<Trial> onDevice(const TrialRequest& request, const Study& study) {
    return std::make_unique<DeviceStudy>(request, study);
}

} // namespace lanescope::studies
