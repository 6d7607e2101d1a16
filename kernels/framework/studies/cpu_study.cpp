#include "kernels/framework/studies/cpu_study.h"
#include "kernels/framework/cpu_trial.h"
#include <algorithm>
#include <numeric>

namespace lanescope::studies {
namespace {

class CpuStudy final : public CpuTrial, Stage {
public:
    CpuStudy(const TrialRequest& request, const Study& study, const NativeKernels& kernels)
        : CpuTrial(request, study.makeProblem(request.point)),
          m_kernels(kernels),
          m_recipe(study.makeRecipe(problem(), true)) {}

private:
    double scratchBytes() const override {
        return sizeof(std::uint32_t) * std::accumulate(m_recipe.scratchWords.begin(), m_recipe.scratchWords.end(), 0.0);
    }

    Computation bind() override {
        for (const std::uint64_t words : m_recipe.scratchWords)
            m_scratch.emplace_back(words);
        for (const auto& [name, value] : m_recipe.tuning)
            tuning().note(name, value);
        return [this] { m_recipe.run(*this); };
    }

    std::span<std::uint32_t> wordsOf(Place place) {
        return place.isScratch ? m_scratch[place.index] : array(place.index).as<std::uint32_t>();
    }

    void launch(std::string_view entry, std::uint32_t width, std::uint32_t rows,
                std::initializer_list<Operand> operands) override {
        const NativeKernel threads = m_kernels.at(entry);
        std::vector<NativeArgument> arguments;
        for (const Operand& operand : operands) {
            const Place* place = std::get_if<Place>(&operand);
            arguments.push_back(place != nullptr ? NativeArgument{wordsOf(*place).data()}
                                                 : NativeArgument{.number = std::get<std::uint32_t>(operand)});
        }
        arguments.insert(arguments.end(), {{.number = width}, {.number = 0}});
        if (rows == 1)
            pool().forEachPart(width, 256, [&](std::uint64_t begin, std::uint64_t end) {
                threads(arguments, {begin, end - begin}, 0);
            });
        else
            pool().forEachTask(rows, [&](std::uint64_t row, unsigned /*thread*/) {
                threads(arguments, {0, width}, static_cast<std::uint32_t>(row));
            });
    }

    void fill(Place place, std::uint32_t word) override { std::ranges::fill(wordsOf(place), word); }
    void upload(Place to, std::span<const std::uint32_t> words) override {
        std::ranges::copy(words, wordsOf(to).begin());
    }
    void download(std::span<std::uint32_t> words, Place from) override {
        std::ranges::copy(wordsOf(from).first(words.size()), words.begin());
    }

    NativeKernels m_kernels;
    Recipe m_recipe;
    std::vector<std::vector<std::uint32_t>> m_scratch;
};

} // namespace
std::unique_ptr<Trial> onCpu(const TrialRequest& request, const Study& study, const NativeKernels& kernels) {
    return std::make_unique<CpuStudy>(request, study, kernels);
}

} // namespace lanescope::studies
