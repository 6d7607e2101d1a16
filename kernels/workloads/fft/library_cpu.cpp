#include "core/cache/device_cache.h"
#include "kernels/framework/cpu_trial.h"
#include "kernels/framework/registry.h"
#include "kernels/workloads/fft/problem.h"
#include <fftw3.h>

namespace lanescope::fft {
namespace {

/// FFTW's functions for one precision.
template <class Complex, class Plan>
struct Fftw {
    int (*initThreads)();
    void (*planWithThreads)(int);
    void (*setTimeLimit)(double);
    Plan* (*plan)(int, Complex*, Complex*, int, unsigned);
    void (*execute)(Plan*);
    void (*destroy)(Plan*);
    int (*importWisdom)(const char*);
    char* (*exportWisdom)();
};

class FftwTrial final : public CpuTrial {
public:
    explicit FftwTrial(const TrialRequest& request) : CpuTrial(request, makeProblem(request.point)) {}

private:
    /// Beyond this, trying even one plan takes seconds, so FFTW chooses by its estimates.
    static constexpr std::uint64_t longestMeasured = 1 << 22;

    /// Its tables and buffers, which for a prime length are several times the data.
    double scratchBytes() const override { return 2 * array(X).neededBytes(); }

    Computation bind() override {
        if (isDouble(point().precision))
            return planWith<fftw_complex, fftw_plan_s>({fftw_init_threads, fftw_plan_with_nthreads, fftw_set_timelimit,
                                                        fftw_plan_dft_1d, fftw_execute, fftw_destroy_plan,
                                                        fftw_import_wisdom_from_string, fftw_export_wisdom_to_string});
        return planWith<fftwf_complex, fftwf_plan_s>({fftwf_init_threads, fftwf_plan_with_nthreads, fftwf_set_timelimit,
                                                      fftwf_plan_dft_1d, fftwf_execute, fftwf_destroy_plan,
                                                      fftwf_import_wisdom_from_string, fftwf_export_wisdom_to_string});
    }

    template <class Complex, class Plan>
    Computation planWith(const Fftw<Complex, Plan>& fftw) {
        constexpr std::uint64_t shortestThreaded = 1 << 15;
        constexpr Seconds planning = 15; // once, since what it learns is kept
        const std::string wisdom = "fftw-" + std::string(nameOf(point().precision));
        const bool measures = point().size <= longestMeasured;
        tuning().note("library", std::string("FFTW"));
        tuning().note("planner", std::string(measures ? "measure" : "estimate"));
        fftw.initThreads();
        fftw.planWithThreads(point().size < shortestThreaded ? 1 : static_cast<int>(pool().size()));
        fftw.setTimeLimit(planning);
        fftw.importWisdom(readDeviceCache(target().info, wisdom).c_str()); // it ignores what is damaged
        const std::shared_ptr<Plan> plan(fftw.plan(static_cast<int>(point().size), data<Complex>(X), data<Complex>(Y),
                                                   FFTW_FORWARD, measures ? FFTW_MEASURE : FFTW_ESTIMATE),
                                         fftw.destroy);
        if (!plan)
            throw Error(Text(LS_TEXT("Core", "FFTW could not plan this transform.")));
        if (measures) {
            const std::unique_ptr<char, decltype(&std::free)> learned(fftw.exportWisdom(), std::free);
            writeDeviceCache(target().info, wisdom, learned ? learned.get() : "");
            problem().makeInputs(pool()); // which planning has overwritten
        }
        return [plan, execute = fftw.execute] { execute(plan.get()); };
    }
};

const Registration registration("fft", "library", construct<FftwTrial>);

} // namespace
} // namespace lanescope::fft
