// Generated kernels must give the same output on PoCL, which compiles them as they are, and through our printers.
#include "core/run/device_choice.h"
#include "core/run/listing.h"
#include "core/run/planning.h"
#include "core/run/worker_pool.h"
#include "kernels/catalogue.h"
#include "tests/support/support.h"
#include <fmt/format.h>
#include <rapidcheck.h>

using namespace lanescope;
using namespace lanescope::test;

namespace {

int upTo(int most) {
    return *rc::gen::resize(100, rc::gen::inRange(0, most + 1));
}

std::string oneOf(const std::vector<std::string>& choices) {
    return choices[static_cast<std::size_t>(upTo(static_cast<int>(choices.size()) - 1))];
}

/// Of ints and uints mixed, with nothing that C leaves undefined: signed values stay small, and divisors odd.
std::string expression(int depth) {
    if (depth == 0)
        return oneOf({"i", "s", "u", "v", "-7", "3", "0x80000001u", "4000000000u", "table[u % 4]", "(int)(f * 8)"});
    const std::string a = expression(depth - 1);
    const std::string b = expression(upTo(depth - 1));
    const std::string form =
        oneOf({"((uint){0} + {1})", "((uint){0} - {1})", "({0} * (uint){1})", "({0} / ({1} & 15 | 1))",
               "({0} % ({1} & 15 | 1))", "((uint){0} << {1})", "({0} >> {1})", "({0} & {1})", "({0} ^ {1})",
               "({0} < {1})", "({0} == {1})", "({0} && {1})", "(!{0} || {1})", "(~{0})", "(s < 0 ? {0} : {1})",
               "max((uint){0}, (uint){1})", "mix({0}, {1})", "(int)((long){0} * 77 / 1000)"});
    return fmt::format(fmt::runtime(form), a, b);
}

std::string statement(int depth) {
    const std::string value = expression(3);
    switch (upTo(depth > 0 ? 5 : 2)) {
    case 0: return oneOf({"u", "v", "table[v & 3]"}) + oneOf({" = ", " += ", " ^= ", " *= "}) + value + ";\n";
    case 1: return "s = (int)" + value + " % 1000;\n";
    case 2: return "f = (float)(" + value + " & 255) / 4 - s;\n";
    case 3: return "if (" + value + ") {\n" + statement(depth - 1) + "} else " + statement(depth - 1);
    case 4:
        return "for (int k = " + value + " & 3; k; --k) {\n" + statement(depth - 1) + "if (u & 1) continue; v++; }\n";
    default: return "{ uint v = u + 1; " + statement(depth - 1) + "u -= v; }\n";
    }
}

} // namespace

class TranslationTest : public QObject {
    Q_OBJECT

private slots:
    void generatedKernelsAgreeOnEveryApi() {
        const Inventory inventory = listDevices(backendsNamedIn("opencl,vulkan"));
        WorkerPool workers(catalogue(), {}, {});
        const auto outputOf = [&](const UserKernel& kernel, const char* device) {
            const Plan plan = makePlan(
                {.workload = "scratch", .devices = device, .sizes = "64", .settings = {"group=8"}, .kernel = kernel},
                catalogue(), inventory);
            const Result result = workers.measure(
                plan.sweeps[0].pointsOn(plan.devices[0], 64, requireWorkload(catalogue(), "scratch"), 1).at(0), plan);
            if (result.status() != Status::Unchecked)
                RC_FAIL(result.reason()->english() + '\n' + kernel.text);
            return result.data.at("out").words();
        };
        QVERIFY(rc::check([&] {
            std::string body =
                "int s = i - 30; uint u = out[i] * 2654435761u, v = i; float f = s; uint table[4] = {1, u};\n";
            for (int i = 0; i < 12; ++i)
                body += statement(2);
            body += "out[i] = u ^ v * 31 ^ s * 961 ^ table[0] ^ table[1] * 3 ^ table[2] * 5 ^ table[3] * 7 ^ (int)f; }";
            body = replaced(body, "mix(", "blend(");
            const std::string helper = "uint blend(int a, uint b) { return a > b ? a : b / 3; }\n";
            const UserKernel opencl{"k.cl",
                                    helper + "kernel void k(global uint* out) { int i = get_global_id(0);\n" + body};
            const UserKernel cuda{"k.cu", "__device__ " + helper +
                                              "__global__ void k(uint* out) { int i = blockIdx.x * 8 + threadIdx.x;\n" +
                                              body};
            RC_LOG() << opencl.text;
            const std::vector<std::uint32_t> expected = outputOf(opencl, "opencl:0");
            RC_ASSERT(outputOf(opencl, "vulkan:0") == expected);
            RC_ASSERT(outputOf(cuda, "opencl:0") == expected);
        }));
    }
};

QTEST_GUILESS_MAIN(TranslationTest)
#include "translation_test.moc"
