#include "core/device/limits.h"
#include "core/model/units.h"
#include "kernels/workloads/rasterize/study.h"
#include <algorithm>
#include <numeric>

namespace lanescope::rasterize {
namespace {

constexpr std::uint32_t nothing = 0xffffffff;
constexpr Place keys = inScratch(0);

struct Frame {
    Frame(const Point& point, bool atomics64)
        : side(narrow32(point.size)),
          top(narrow32(point.range().first)),
          rows(narrow32(point.range().count)),
          cameras(narrow32(point.integerParam("cameras"))),
          passes(atomics64 ? 1 : 2) {}

    std::uint32_t side, top, rows, cameras, passes;
    std::uint32_t triangles = trianglesFor(side);
};

void drawEveryCamera(Stage& stage, const Frame& frame, const std::function<void(std::uint32_t camera)>& draw) {
    for (const ArrayIndex sum : {Areas, Cameras, Work})
        stage.fill(inArray(sum), 0);
    for (std::uint32_t camera = 0; camera < frame.cameras; ++camera) {
        draw(camera);
        stage.launch("resolve", frame.side, frame.rows,
                     {keys, inArray(Colours), inArray(Ids), inArray(Image), inArray(Areas), inArray(Cameras), camera});
    }
}

Recipe perTriangle(const Frame& frame) {
    Recipe recipe{.entries = {"draw_keys", "resolve"},
                  .scratchWords = {2 * frame.side * frame.rows},
                  .tuning = {{"passes", integer(frame.passes)}}};
    recipe.run = [frame](Stage& stage) {
        drawEveryCamera(stage, frame, [&](std::uint32_t camera) {
            stage.fill(keys, nothing);
            for (std::uint32_t pass = 0; pass < frame.passes; ++pass)
                stage.launch("draw_keys", frame.triangles, 1,
                             {inArray(Triangles), inArray(Views), keys, inArray(Work), 0U, pass, camera, frame.side,
                              frame.top, frame.rows});
        });
    };
    return recipe;
}

Recipe binned(const Frame& frame) {
    constexpr std::uint32_t tileSide = 8;
    const std::uint32_t capacity = 4 * frame.triangles; // a triangle touches under two tiles on average
    Recipe recipe{.entries = {"bin", "draw_bins", "resolve"},
                  .scratchWords = {2 * frame.side * frame.rows,
                                   divideUp(frame.side, tileSide) * divideUp(frame.rows, tileSide), 3 * capacity, 1}};
    recipe.run = [frame, capacity](Stage& stage) {
        drawEveryCamera(stage, frame,
                        [&, heads = inScratch(1), nodes = inScratch(2), used = inScratch(3)](std::uint32_t camera) {
                            stage.fill(heads, nothing);
                            stage.fill(used, 0);
                            stage.launch("bin", frame.triangles, 1,
                                         {inArray(Triangles), inArray(Views), heads, nodes, used, capacity, camera,
                                          frame.side, frame.top, frame.rows});
                            stage.launch("draw_bins", frame.side, frame.rows,
                                         {inArray(Triangles), inArray(Views), heads, nodes, keys, inArray(Work), camera,
                                          frame.top});
                        });
    };
    return recipe;
}

/// Half of the budget holds a band of the picture, and the rest a chunk of the scene. The host keeps all else.
class Streamer {
public:
    Streamer(const Problem& problem, const Frame& frame) : m_problem(problem), m_frame(frame) {
        constexpr double smallest = 16 * kibibyte;
        const double budget = numberIn(problem.point().params, "memory")
                                  .value_or(std::max(smallest, problem.array(Triangles).neededBytes() / 10));
        const auto words = static_cast<std::uint64_t>(budget) / sizeof(std::uint32_t) - wordsPerView;
        const std::uint64_t wordsPerRow = 3 * frame.side;
        m_bandRows = std::min<std::uint64_t>(frame.rows, words / 2 / wordsPerRow);
        if (m_bandRows == 0)
            throw Refusal(Status::TooLarge,
                          Text(LS_TEXT("Core", "One row of the picture needs a memory budget of %1."),
                               formatBytes((2 * wordsPerRow + wordsPerView) * sizeof(std::uint32_t))));
        m_chunk = std::min<std::uint64_t>(frame.triangles, (words - m_bandRows * wordsPerRow) / wordsPerTriangle);
    }

    std::vector<std::uint64_t> scratchWords() const {
        return {2 * m_bandRows * m_frame.side, m_bandRows * m_frame.side, m_chunk * wordsPerTriangle, wordsPerView};
    }

    void operator()(Stage& stage) const {
        std::ranges::fill(words(Areas), 0);
        std::ranges::fill(words(Cameras), 0);
        std::vector<std::uint32_t> bandKeys(2 * m_bandRows * m_frame.side);
        for (std::uint32_t camera = 0; camera < m_frame.cameras; ++camera) {
            stage.upload(view, words(Views).subspan(camera * wordsPerView, wordsPerView));
            const std::vector<Chunk> chunks = chunksSeenBy(camera);
            for (const Slice band : sliceRange(m_frame.rows, m_bandRows)) {
                draw(stage, chunks, band);
                const auto found = std::span(bandKeys).first(2 * band.count * m_frame.side);
                stage.download(found, keys);
                if (camera == 0)
                    stage.download(words(Work).subspan(band.first * m_frame.side, band.count * m_frame.side), work);
                resolve(found, band, camera);
            }
        }
    }

private:
    static constexpr Place work = inScratch(1);
    static constexpr Place triangles = inScratch(2);
    static constexpr Place view = inScratch(3);

    struct Chunk {
        Slice triangles;
        std::int64_t firstRow = INT32_MAX;
        std::int64_t lastRow = INT32_MIN;
    };

    std::span<std::uint32_t> words(ArrayIndex index) const { return m_problem.array(index).as<std::uint32_t>(); }

    /// Neighbours in the scene are neighbours in memory, so a band meets few chunks.
    std::vector<Chunk> chunksSeenBy(std::uint32_t camera) const {
        const auto down = m_problem.array(Views).as<const std::int32_t>().subspan(camera * wordsPerView + 4);
        const auto corners = m_problem.array(Triangles).as<const std::int32_t>();
        std::vector<Chunk> chunks;
        for (const Slice slice : sliceRange(m_frame.triangles, m_chunk)) {
            Chunk& chunk = chunks.emplace_back(Chunk{slice});
            for (std::uint64_t i = slice.first * wordsPerTriangle; i < slice.end() * wordsPerTriangle; i += 3) {
                const std::int64_t row =
                    (((down[0] * corners[i] + down[1] * corners[i + 1] + down[2] * corners[i + 2]) >> 14) + down[3]) >>
                    2;
                chunk.firstRow = std::min(chunk.firstRow, row);
                chunk.lastRow = std::max(chunk.lastRow, row);
            }
        }
        return chunks;
    }

    void draw(Stage& stage, std::span<const Chunk> chunks, Slice band) const {
        const std::uint32_t top = narrow32(m_frame.top + band.first);
        const std::uint32_t rows = narrow32(band.count);
        stage.fill(keys, nothing);
        stage.fill(work, 0);
        for (std::uint32_t pass = 0; pass < m_frame.passes; ++pass)
            for (const Chunk& chunk : chunks)
                if (chunk.lastRow >= top && chunk.firstRow < top + rows) {
                    stage.upload(triangles, words(Triangles).subspan(chunk.triangles.first * wordsPerTriangle,
                                                                     chunk.triangles.count * wordsPerTriangle));
                    stage.launch("draw_keys", narrow32(chunk.triangles.count), 1,
                                 {triangles, view, keys, work, narrow32(chunk.triangles.first), pass, 0U, m_frame.side,
                                  top, rows});
                }
    }

    void resolve(std::span<const std::uint32_t> found, Slice band, std::uint32_t camera) const {
        for (std::size_t i = 0; i < found.size() / 2; ++i) {
            const std::uint32_t id = found[2 * i] < m_frame.triangles ? found[2 * i] + 1 : 0;
            if (id != 0) {
                ++words(Areas)[id - 1];
                words(Cameras)[id - 1] |= 1U << camera;
            }
            if (const std::size_t pixel = band.first * m_frame.side + i; camera == 0)
                std::tie(words(Ids)[pixel], words(Image)[pixel]) = std::pair(id, words(Colours)[id]);
        }
    }

    const Problem& m_problem;
    Frame m_frame;
    std::uint64_t m_bandRows;
    std::uint64_t m_chunk; ///< triangles
};

Recipe streamed(const Problem& problem, const Frame& frame) {
    const Streamer streamer(problem, frame);
    Recipe recipe{.entries = {"draw_keys"}, .scratchWords = streamer.scratchWords(), .usesHost = true, .streams = true};
    const std::uint64_t words =
        std::accumulate(recipe.scratchWords.begin(), recipe.scratchWords.end(), std::uint64_t{0});
    recipe.tuning = {{"passes", integer(frame.passes)}, {"device_bytes", integer(words * sizeof(std::uint32_t))}};
    recipe.run = streamer;
    return recipe;
}

} // namespace

Recipe makeRecipe(const Problem& problem, bool atomics64) {
    const Frame frame(problem.point(), atomics64);
    const std::string& variant = problem.point().variant;
    Recipe recipe = variant == "streamed" ? streamed(problem, frame)
                    : variant == "binned" ? binned(frame)
                                          : perTriangle(frame);
    recipe.file = "rasterize/draw.cl";
    return recipe;
}

} // namespace lanescope::rasterize
