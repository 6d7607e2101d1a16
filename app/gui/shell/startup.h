#pragma once

#include "app/arguments/run_arguments.h"

namespace lanescope {

struct WindowArguments {
    std::vector<std::string> runFiles;
    std::optional<RunArguments> run;
    Machines machines;
    std::string page;
    std::string theme;
    std::string language;
    std::string lesson;
    bool present = false;
    std::string size;
    std::string screenshot;
    bool exit = false;
};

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
    std::optional<int> width;
    std::optional<int> height;
};

// Each makes the QApplication, and returns the exit status or throws a UsageError.
int openWindow(const WindowArguments& arguments, char* program);
int writeChart(const ChartArguments& arguments, char* program);

int writeReportOf(const ChartArguments& arguments, char* program);

} // namespace lanescope
