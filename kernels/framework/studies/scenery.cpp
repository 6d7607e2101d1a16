#include "kernels/framework/studies/scenery.h"
#include <algorithm>
#include <array>
#include <cmath>

namespace lanescope::scenery {

double hashOf(std::uint64_t seed, std::int64_t x, std::int64_t y) {
    std::uint64_t mixed = seed;
    for (const std::int64_t part : {x, y}) { // SplitMix64's step
        mixed += static_cast<std::uint64_t>(part + 1) * 0x9e3779b97f4a7c15;
        mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
        mixed ^= mixed >> 31;
    }
    return static_cast<double>(mixed >> 11) * 0x1p-53;
}

double noiseAt(std::uint64_t seed, double x, double y, int octaves, double roughness) {
    const auto eased = [](double t) { return t * t * (3 - 2 * t); };
    double sum = 0;
    double weights = 0;
    for (double weight = 1; octaves-- > 0; weight *= roughness, x *= 2, y *= 2, seed += 1000) {
        const auto left = static_cast<std::int64_t>(std::floor(x));
        const auto top = static_cast<std::int64_t>(std::floor(y));
        const auto along = [&](std::int64_t row) {
            return std::lerp(hashOf(seed, left, row), hashOf(seed, left + 1, row), eased(x - std::floor(x)));
        };
        sum += weight * std::lerp(along(top), along(top + 1), eased(y - std::floor(y)));
        weights += weight;
    }
    return sum / weights;
}

std::uint32_t blend(std::uint32_t from, std::uint32_t to, double share) {
    std::uint32_t mixed = 0;
    for (const int shift : {0, 8, 16})
        mixed |=
            static_cast<std::uint32_t>(std::lerp(from >> shift & 255, to >> shift & 255, std::clamp(share, 0.0, 1.0)))
            << shift;
    return mixed;
}

std::uint32_t shaded(std::uint32_t colour, double light) {
    return blend(0x0c1026, colour, light);
}

std::uint32_t brightColour(std::uint64_t index) {
    constexpr std::array<std::uint32_t, 9> colours{0xff5d5d, 0xffb627, 0x2ec4b6, 0x4d8bff, 0xb56cff,
                                                   0x8ad94f, 0xff7ac6, 0xff8a3d, 0x45d0ff};
    return colours[index % colours.size()];
}

std::uint32_t groundColour(double height) {
    if (height <= seaLevel)
        return blend(0x1450a8, 0x3cc4dc, height / seaLevel);
    if (height < 0.25)
        return 0xf0dc9c;
    if (height < 0.55)
        return blend(0x84cc50, 0x2c8848, (height - 0.25) / 0.3);
    return height < 0.75 ? blend(0x8c8068, 0xb0a8a4, (height - 0.55) / 0.2) : 0xffffff;
}

// The camera is at the origin and looks along z. The floor is at y = 1, since y runs down.
Balls::Balls(std::uint64_t seed) {
    constexpr int tries = 200;
    for (int i = 0; i < tries && m_balls.size() < 12; ++i) {
        const double z = 2.4 + 5 * hashOf(seed, i, 0);
        const double radius = 0.08 * z + 0.3 * hashOf(seed, i, 1);
        const Ball ball{z * (hashOf(seed, i, 2) - 0.5), 1 - radius - (i % 3 == 2 ? 0.4 * z * hashOf(seed, i, 3) : 0), z,
                        radius};
        if (std::ranges::all_of(m_balls, [&](const Ball& other) {
                return std::hypot(ball.x - other.x, ball.y - other.y, ball.z - other.z) > radius + other.radius;
            }))
            m_balls.push_back(ball);
    }
}

Balls::Sight Balls::at(std::size_t pixel, std::size_t side) const {
    constexpr double horizon = 0.38;
    constexpr double farthest = 9;
    constexpr std::array sun{-0.48, -0.8, -0.36};
    const auto share = [&](std::size_t along) {
        return (static_cast<double>(along) + 0.5) / static_cast<double>(side);
    };
    const double x = share(pixel % side) - 0.5;
    const double y = share(pixel / side) - horizon;

    double depth = y > 1 / farthest ? 1 / y : INFINITY;
    const Ball* hit = nullptr;
    for (const Ball& ball : m_balls) {
        const double length = x * x + y * y + 1;
        const double middle = (x * ball.x + y * ball.y + ball.z) / length;
        const double half = middle * middle -
                            (ball.x * ball.x + ball.y * ball.y + ball.z * ball.z - ball.radius * ball.radius) / length;
        if (half > 0 && middle - std::sqrt(half) < depth) {
            depth = middle - std::sqrt(half);
            hit = &ball;
        }
    }
    if (std::isinf(depth))
        return {0, blend(0x3568c8, 0xffe2c0, (y + horizon) / 0.55), 0x80a8e0};

    const auto towardsSun = [&](const Ball& ball) {
        return (ball.x - x * depth) * sun[0] + (ball.y - y * depth) * sun[1] + (ball.z - depth) * sun[2];
    };
    if (hit != nullptr) {
        const double facing = std::max(0.0, -towardsSun(*hit) / hit->radius);
        const std::uint32_t paint = brightColour(static_cast<std::uint64_t>(hit - m_balls.data()));
        return {1 / depth, blend(shaded(paint, 0.42 + 0.62 * facing), 0xffffff, 0.6 * std::pow(facing, 24)), paint};
    }
    const bool inShadow = std::ranges::any_of(m_balls, [&](const Ball& ball) {
        return std::pow(ball.x - x * depth, 2) + std::pow(ball.y - 1, 2) + std::pow(ball.z - depth, 2) -
                   std::pow(towardsSun(ball), 2) <
               ball.radius * ball.radius;
    });
    const std::uint32_t paint =
        static_cast<int>(std::floor(2 * x * depth) + std::floor(2 * depth)) % 2 == 0 ? 0xf2ece0 : 0x7c8ca8;
    return {1 / depth, shaded(paint, inShadow ? 0.55 : 1), paint};
}

} // namespace lanescope::scenery
