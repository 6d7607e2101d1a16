#pragma once

// What the case studies' scenes are made of. All of it follows from the seed.

#include <cstdint>
#include <vector>

namespace lanescope::scenery {

/// In [0, 1).
double hashOf(std::uint64_t seed, std::int64_t x, std::int64_t y = 0);

/// In [0, 1): hills one unit wide, and `octaves - 1` finer layers, each `roughness` times as high as the last.
double noiseAt(std::uint64_t seed, double x, double y, int octaves, double roughness = 0.5);

// Colours are 0xRRGGBB.
std::uint32_t blend(std::uint32_t from, std::uint32_t to, double share);
std::uint32_t shaded(std::uint32_t colour, double light);
std::uint32_t brightColour(std::uint64_t index);

/// Sea, sand, grass, rock and snow, for a height from 0 to 1.
std::uint32_t groundColour(double height);
constexpr double seaLevel = 0.2;

/// Coloured balls on a chequered floor, seen by a camera whose focal length is the picture's side.
class Balls {
public:
    struct Sight {
        double nearness; ///< 1 / depth, from 0 for the sky to 0.62
        std::uint32_t colour;
        std::uint32_t paint; ///< without light and shade
    };

    explicit Balls(std::uint64_t seed);
    Sight at(std::size_t pixel, std::size_t side) const;

private:
    struct Ball {
        double x, y, z, radius;
    };

    std::vector<Ball> m_balls;
};

} // namespace lanescope::scenery
