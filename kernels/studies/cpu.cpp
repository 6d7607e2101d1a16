#include "kernels/coarse_to_fine/study.h"
#include "kernels/common/cpu_trial.h"
#include "kernels/common/registry.h"
#include "kernels/components/study.h"
#include "kernels/rasterize/study.h"
#include "kernels/ray_march/study.h"
#include "kernels/reproject/study.h"
#include "kernels/studies/native_kernels.h"
#include <algorithm>
#include <numeric>

namespace lanescope::studies {
namespace {

#define kernel
#define global
#define constant static constexpr
#define ATOMICS64 1
struct Warp : NativeThread {
#include "kernels/reproject/warp.cl"
};
struct Draw : NativeThread {
#include "kernels/rasterize/draw.cl"
};
struct Match : NativeThread {
#include "kernels/coarse_to_fine/match.cl"
};
struct Label : NativeThread {
#include "kernels/components/label.cl"
};
struct March : NativeThread {
#include "kernels/ray_march/march.cl"
};
#undef kernel
#undef global
#undef constant
#undef ATOMICS64

NativeKernel nativeKernel(std::string_view entry) {
    static const NativeKernels all{{"via_world", native<&Warp::via_world>},
                                   {"folded", native<&Warp::folded>},
                                   {"patches", native<&Warp::patches>},
                                   {"draw_keys", native<&Draw::draw_keys>},
                                   {"resolve", native<&Draw::resolve>},
                                   {"bin", native<&Draw::bin>},
                                   {"draw_bins", native<&Draw::draw_bins>},
                                   {"full", native<&Match::full>},
                                   {"subsampled", native<&Match::subsampled>},
                                   {"halve", native<&Match::halve>},
                                   {"refine", native<&Match::refine>},
                                   {"refine_deferred", native<&Match::refine_deferred>},
                                   {"test_links", native<&Label::test_links>},
                                   {"join_links", native<&Label::join_links>},
                                   {"label_serially", native<&Label::label_serially>},
                                   {"flatten", native<&Label::flatten>},
                                   {"per_ray", native<&March::per_ray>},
                                   {"wavefront", native<&March::wavefront>}};
    return all.at(entry);
}

class CpuStudy final : public CpuTrial, Stage {
public:
    CpuStudy(const TrialRequest& request, const Study& study)
        : CpuTrial(request, study.makeProblem(request.point)), m_recipe(study.makeRecipe(problem(), true)) {}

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
        const NativeKernel threads = nativeKernel(entry);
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

    Recipe m_recipe;
    std::vector<std::vector<std::uint32_t>> m_scratch;
};

template <const Study& Which>
std::unique_ptr<Trial> onCpu(const TrialRequest& request) {
    return std::make_unique<CpuStudy>(request, Which);
}

const Registration reprojection("reproject", nullptr, onCpu<reproject::study>);
const Registration rasterizing("rasterize", nullptr, onCpu<rasterize::study>);
const Registration matching("coarse-to-fine", nullptr, onCpu<stereo::study>);
const Registration labelling("components", nullptr, onCpu<components::study>);
const Registration marching("ray-march", nullptr, onCpu<rays::study>);

} // namespace
} // namespace lanescope::studies
