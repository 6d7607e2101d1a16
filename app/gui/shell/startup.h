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

/// Makes the QApplication, and returns the exit status or throws a UsageError.
int openWindow(const WindowArguments& arguments, char* program);

} // namespace lanescope
