#pragma once

#include <QString>
#include <span>
#include <string_view>

namespace lanescope {

class Page;
struct Services;

struct PageSpec {
    const char* id;     ///< for --page, and the name of its icon in resources/icons
    const char* title;  ///< to be translated in the context "Pages"
    const char* manual; ///< where in docs/ it is explained
    Page* (*make)(const Services&);
};

QString titleOf(const PageSpec& spec);

/// In the order of the sidebar.
std::span<const PageSpec> pageSpecs();

/// Its place among them. Throws a UsageError that lists the choices.
int requirePage(std::string_view id);

} // namespace lanescope
