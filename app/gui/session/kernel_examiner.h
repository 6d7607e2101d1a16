#pragma once

#include "core/lab/examination.h"

#include <QObject>
#include <thread>

namespace lanescope {

/// Has the compilers look at a kernel in the background. Only the answer for the latest text arrives.
class KernelExaminer : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// `params` gives those of the launch, or throws what is wrong with the kernel's outline.
    void examine(const UserKernel& kernel, const std::function<Values()>& params);
    /// For when the text has changed.
    void cancel();

signals:
    void examined(const lanescope::Examination& examination);

private:
    std::uint64_t m_request = 0;
    std::jthread m_thread;
};

} // namespace lanescope
