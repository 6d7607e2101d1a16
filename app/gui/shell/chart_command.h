// `lanescope chart` and `lanescope report`, which need no display.

#pragma once

#include <optional>
#include <string>
#include <vector>

namespace lanescope {

struct ChartArguments {
    std::vector<std::string> runFiles;
    std::string chart;
    std::string output;
    std::string timing = "kernel";
    std::string workload;
    std::string axis;
    std::string baseline;
    std::string theme;
    std::string language;

    std::string title;
    std::string xScale;
    std::string yScale;
    std::vector<std::string> hidden;
    std::vector<std::string> renamed; ///< each `OLD=NEW`

    std::string preset = "screen";
    std::string width; ///< in pixels, or ending in cm
    std::string height;
    std::optional<int> dpi;
    std::optional<double> fontSize;
    bool transparent = false;
    bool noHost = false;
    bool noCaption = false;
};

// Each makes the QApplication, and returns the exit status or throws a UsageError.
int writeChart(const ChartArguments& arguments, char* program);
int writeReportOf(const ChartArguments& arguments, char* program);

} // namespace lanescope
