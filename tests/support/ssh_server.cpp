#include "tests/support/ssh_server.h"
#include "core/platform/files.h"
#include "tests/support/processes.h"
#include "tests/support/support.h"
#include <QDir>
#include <QStandardPaths>
#include <csignal>
#include <netinet/in.h>
#include <unistd.h>

namespace lanescope::test {
namespace {

constexpr const char* sshd = "/usr/sbin/sshd";

QByteArray freePort() {
    const int probe = socket(AF_INET, SOCK_STREAM, 0);
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t length = sizeof address;
    auto* generic = reinterpret_cast<sockaddr*>(&address);
    const bool bound = bind(probe, generic, length) == 0 && getsockname(probe, generic, &length) == 0;
    close(probe);
    if (!bound)
        throw std::runtime_error("there is no free port on loopback");
    return QByteArray::number(ntohs(address.sin_port));
}

void killSessions(long long parent) {
    for (const int child : childrenOf(parent))
        if (readFileIfPresent("/proc/" + std::to_string(child) + "/comm").starts_with("sshd")) {
            killSessions(child);
            kill(child, SIGKILL);
        }
}

} // namespace

bool SshServer::isInstalled() {
    return QFile::exists(sshd) && !QStandardPaths::findExecutable("ssh").isEmpty();
}

SshServer::SshServer() {
    for (const char* folder : {"local", "remote", "cache"})
        QDir().mkpath(pathOf(folder));
    QDir().mkpath("/run/sshd"); // which it insists on when it runs as root
    for (const char* key : {"host", "user"})
        execute({"ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", pathOf(key)});
    const QByteArray here = m_folder.path().toUtf8();
    const QByteArray port = freePort();
    const auto publicKey = [&](const char* name) {
        return QByteArray::fromStdString(readFile(pathOf(name).toStdString()));
    };
    // The kernels that PoCL has compiled are shared, to save time.
    const QByteArray kernels =
        QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation).toUtf8() + "/pocl/kcache";
    write("sshd_config", "ListenAddress 127.0.0.1:" + port + "\nHostKey " + here + "/host\nAuthorizedKeysFile " + here +
                             "/user.pub\nPidFile none\nStrictModes no\nPasswordAuthentication "
                             "no\nKbdInteractiveAuthentication no\nMaxStartups 100\nUsePAM " +
                             (getuid() == 0 ? "yes" : "no") + "\nForceCommand PATH=" + here +
                             "/remote:/usr/bin:/bin XDG_CACHE_HOME=" + here + "/cache POCL_CACHE_DIR='" + kernels +
                             "' sh -c \"echo Welcome; $SSH_ORIGINAL_COMMAND\"\n");
    write("known_hosts", "lab " + publicKey("host.pub") + "stranger " + publicKey("user.pub"));
    write("ssh_config", "Host stranger\nHostKeyAlias stranger\nHost *\nHostKeyAlias lab\nHostName 127.0.0.1\nPort " +
                            port + "\nIdentityFile " + here + "/user\nIdentitiesOnly yes\nUserKnownHostsFile " + here +
                            "/known_hosts\n");
    write("local/ssh",
          "#!/bin/sh\nexec " + QStandardPaths::findExecutable("ssh").toUtf8() + " -F " + here + "/ssh_config \"$@\"\n");
    qputenv("PATH", here + "/local:" + m_path);

    m_daemon.start(sshd, {"-D", "-e", "-f", pathOf("sshd_config")});
    m_daemon.setReadChannel(QProcess::StandardError);
    for (QByteArray said; !said.contains("listening"); said += m_daemon.readAll())
        if (!m_daemon.waitForReadyRead())
            throw std::runtime_error("sshd did not start: " + said.toStdString());
}

SshServer::~SshServer() {
    cut(true);
    qputenv("PATH", m_path);
}

void SshServer::write(const QString& name, const QByteArray& contents) const {
    replaceFile(pathOf(name).toStdString(), contents.toStdString());
    QFile::setPermissions(pathOf(name), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
}

void SshServer::cut(bool forGood) {
    if (m_daemon.state() == QProcess::NotRunning)
        return;
    const auto daemon = static_cast<int>(m_daemon.processId());
    if (forGood)
        kill(daemon, SIGSTOP); // so that no session slips in between
    killSessions(daemon);
    if (forGood) {
        m_daemon.kill();
        m_daemon.waitForFinished();
    }
}

void SshServer::plant(const QString& program, const QByteArray& script) const {
    write("remote/" + program, "#!/bin/sh\n" + script + '\n');
}

void SshServer::install() const {
    QFile::link(program("lanescope-cli"), pathOf("remote/lanescope-cli"));
}

std::vector<int> SshServer::remoteProcesses() const {
    std::vector<int> found;
    for (const QString& entry : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs))
        if (readFileIfPresent("/proc/" + entry.toStdString() + "/environ")
                .find("XDG_CACHE_HOME=" + pathOf("cache").toStdString()) != std::string::npos)
            found.push_back(entry.toInt());
    return found;
}

} // namespace lanescope::test
