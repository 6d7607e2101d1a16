#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace lanescope::test {

/// A real sshd on loopback, with keys of its own. While it lives, the `ssh` on our PATH knows it as `lab`, and as
/// `stranger` under another host key. It knows no other host. The remote user's cache folder is a new one.
class SshServer {
public:
    static bool isInstalled();

    SshServer();
    ~SshServer();
    SshServer(const SshServer&) = delete;
    SshServer& operator=(const SshServer&) = delete;

    /// Ends every connection without a word. With `forGood`, no new one is accepted.
    void cut(bool forGood);

    /// Puts a shell script on the remote PATH, ahead of everything else.
    void plant(const QString& program, const QByteArray& script) const;

    /// Links this build there, which is quicker than copying it.
    void install() const;

    /// The processes that its sessions have started, even where those sessions are gone.
    std::vector<int> remoteProcesses() const;

    QString pathOf(const QString& name) const { return m_folder.filePath(name); }

private:
    void write(const QString& name, const QByteArray& contents) const;

    QTemporaryDir m_folder;
    QProcess m_daemon;
    QByteArray m_path = qgetenv("PATH");
};

} // namespace lanescope::test
