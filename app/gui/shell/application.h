#pragma once

#include <QApplication>

namespace lanescope {

/// Qt gets no arguments of ours, since it would take some for its own. An empty `language` is the user's last.
class Application : public QApplication {
public:
    Application(char* program, const std::string& language);
};

/// To be called before an Application is made.
void useNoDisplay();

} // namespace lanescope
