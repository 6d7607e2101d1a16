#include "core/run/worker_link.h"

#include "core/model/units.h"
#include "core/model/version.h"
#include "core/platform/console.h"
#include "core/platform/files.h"

#include <algorithm>

namespace lanescope {
namespace {

/// How soon Stop is noticed.
constexpr std::chrono::milliseconds pollInterval(50);

using protocol::expect;

std::string_view packagesFor(Backend backend) {
    constexpr auto packages = names("libopenblas0, liblapacke, libfftw3-single3, libfftw3-double3, libprimesieve11, "
                                    "libhwy1, libhwloc15, libgomp1",
                                    "ocl-icd-libopencl1, libclblast1, libgomp1", "libvulkan1, libgomp1", "libgomp1");
    return packages[static_cast<std::size_t>(backend)];
}

} // namespace

std::vector<std::string> WorkerPolicy::installedWorker(Backend backend) {
    const std::filesystem::path beside = programFolder();
    const std::filesystem::path folder = environmentValue("LANESCOPE_PROGRAMS")
                                             .value_or(std::filesystem::exists(beside / "lanescope-worker-cpu")
                                                           ? beside
                                                           : beside.parent_path() / "libexec/lanescope");
    const auto program = folder / ("lanescope-worker-" + std::string(nameOf(backend)));
    if (backend == Backend::Cuda && !std::filesystem::exists(program))
        throw Error(
            Text(LS_TEXT("Core", "This build has no CUDA support. Install NVIDIA's CUDA toolkit (12 or 13) and build "
                                 "again.")));
    return {program.string()};
}

WorkerLink::WorkerLink(Backend backend, WorkerPolicy policy, std::stop_token stop, Route route)
    : m_backend(backend),
      m_policy(std::move(policy)),
      m_stop(std::move(stop)),
      m_route(std::move(route)),
      m_process(m_policy.command(backend)) {}

std::vector<std::string> WorkerLink::driverFiles() {
    return expect<protocol::Drivers>(ask(protocol::Drivers{}, m_policy.listing)).files;
}

Inventory WorkerLink::list() {
    return expect<Inventory>(ask(protocol::List{}, m_policy.listing));
}

protocol::Reply WorkerLink::prepare(const Point& point, const Method& method) {
    return ask(protocol::Prepare{point, method}, method.limit + m_policy.preparing);
}

Result WorkerLink::measure(const Point& point, const Method& method) {
    protocol::Reply reply = prepare(point, method);
    // A user's kernel is small, and may well never end.
    const Seconds grace = point.variant == customVariant ? std::min(m_policy.grace, 2.0) : m_policy.grace;
    if (std::holds_alternative<protocol::Prepared>(reply))
        reply = ask(protocol::Start{}, method.limit + grace);
    return expect<Result>(std::move(reply));
}

protocol::Compiled WorkerLink::compile(const protocol::Compile& request) {
    return expect<protocol::Compiled>(ask(request, m_policy.listing));
}

bool WorkerLink::isAlive() {
    while (m_greeted && m_process.readLine(std::chrono::milliseconds(1))) { // heartbeats that came while it was idle
    }
    return !m_process.outputEnded();
}

protocol::Reply WorkerLink::ask(const protocol::Request& request, Seconds patience) {
    if (!m_greeted) {
        const protocol::Reply first = awaitOrKill(patience);
        const auto* hello = std::get_if<protocol::Hello>(&first);
        m_greeted = hello != nullptr && hello->protocol == protocol::version;
        if (!m_greeted) {
            m_process.kill();
            throw Error(Text(LS_TEXT("Core", "The %1 worker is from Lanescope %2, which cannot work with %3."),
                             titleOf(m_backend), expect<protocol::Hello>(first).app, appVersion()));
        }
        if (!m_route.drivers.empty())
            expect<protocol::Drivers>(ask(protocol::Drivers{m_route.drivers}, patience));
    }
    m_process.writeLine(protocol::encode(request));
    return awaitOrKill(patience);
}

protocol::Reply WorkerLink::awaitOrKill(Seconds patience) {
    try {
        return awaitReply(patience);
    } catch (...) {
        m_process.kill();
        throw;
    }
}

protocol::Reply WorkerLink::awaitReply(Seconds patience) {
    // Time is counted in polls, so a stretch in which we were suspended is not held against the worker.
    constexpr Seconds tick = std::chrono::duration<Seconds>(pollInterval).count();
    Seconds waited = 0;
    Seconds silent = 0;
    while (!m_stop.stop_requested()) {
        if (const auto line = m_process.readLine(pollInterval)) {
            protocol::Reply reply = protocol::decodeReply(*line);
            if (!std::holds_alternative<protocol::Heartbeat>(reply))
                return reply;
            silent = 0;
            continue;
        }
        if (m_process.outputEnded())
            throw Error(describeDeath());
        waited += tick;
        silent += tick;
        if (silent > m_policy.silence)
            throw Refusal(Status::Timeout, Text(LS_TEXT("Core", "The %1 worker fell silent for %2 and was ended."),
                                                titleOf(m_backend), formatSeconds(m_policy.silence)));
        if (waited > patience)
            throw Refusal(Status::Timeout,
                          Text(LS_TEXT("Core", "The %1 worker had not finished after %2 and was ended."),
                               titleOf(m_backend), formatSeconds(patience)));
    }
    throw Refusal(Status::Cancelled, Text(LS_TEXT("Core", "Stopped before it finished.")));
}

Text WorkerLink::describeDeath() {
    const std::string exit = m_process.describeExit();
    const std::string lastWords = m_process.lastErrorLine();
    if (!m_greeted && lastWords.find("shared libraries") != std::string::npos)
        return Text(LS_TEXT("Core", "A library is missing (%1). Install these packages: %2."), lastWords,
                    packagesFor(m_backend));
    if (lastWords.empty())
        return Text(LS_TEXT("Core", "The %1 worker died (%2)."), titleOf(m_backend), exit);
    return Text(LS_TEXT("Core", "The %1 worker died (%2). It last printed: %3"), titleOf(m_backend), exit, lastWords);
}

} // namespace lanescope
