#include "DefaultOutput.h"

#include <QAudioDevice>
#include <QLibrary>
#include <QMediaDevices>
#include <QScopeGuard>

namespace dotcade {
namespace {

#if defined(QT_FEATURE_pulseaudio) && QT_FEATURE_pulseaudio == 1
constexpr bool QtMayHaveAnOldDefault = QT_VERSION < QT_VERSION_CHECK(6, 10, 0);
#else
constexpr bool QtMayHaveAnOldDefault = false;
#endif

/// The few calls of pulse/mainloop.h, context.h and introspect.h that ask for the default. Qt has loaded the
/// library already, so building needs none of its headers.
class PulseQuery {
public:
    /// Empty if the server does not say.
    QByteArray defaultSink()
    {
        if (!m_library.load()) {
            return {};
        }
        void* loop = call<void*>("pa_mainloop_new");
        void* context = call<void*>("pa_context_new", call<void*>("pa_mainloop_get_api", loop), "Dotcade");
        const auto release = qScopeGuard([&] {
            if (context) {
                call<void>("pa_context_disconnect", context);
                call<void>("pa_context_unref", context);
            }
            call<void>("pa_mainloop_free", loop);
        });
        if (!context || call<int>("pa_context_connect", context, nullptr, NoAutospawn, nullptr) < 0) {
            return {};
        }
        const auto state = [&] { return call<int>("pa_context_get_state", context); };
        const auto iterate = [&] { return call<int>("pa_mainloop_iterate", loop, Block, nullptr) >= 0; };

        while (state() < Ready && iterate()) {
        }
        std::optional<QByteArray> name;
        if (void* asking = call<void*>("pa_context_get_server_info", context, &takeName, &name)) {
            while (!name && state() == Ready && iterate()) {
            }
            call<void>("pa_operation_unref", asking);
        }
        return name.value_or(QByteArray());
    }

private:
    static constexpr int NoAutospawn = 1;
    static constexpr int Block = 1;
    /// The states before it are steps of connecting, and those after it are ends.
    static constexpr int Ready = 4;

    struct ServerInfo {
        std::array<const char*, 4> userHostVersionAndServer;
        std::array<quint32, 3> sampleSpec;
        const char* defaultSink;
    };

    static void takeName(void* /*context*/, const ServerInfo* info, void* name)
    {
        *static_cast<std::optional<QByteArray>*>(name) = QByteArray(info ? info->defaultSink : nullptr);
    }

    template <typename Result, typename... Arguments>
    Result call(const char* function, Arguments... arguments)
    {
        return reinterpret_cast<Result (*)(Arguments...)>(m_library.resolve(function))(arguments...);
    }

    QLibrary m_library{"pulse", 0};
};

} // namespace

QAudioDevice defaultOutput()
{
    const QList<QAudioDevice> outputs = QMediaDevices::audioOutputs();
    if (QtMayHaveAnOldDefault && outputs.size() > 1) {
        const auto found = std::ranges::find(outputs, PulseQuery().defaultSink(), &QAudioDevice::id);
        if (found != outputs.end()) {
            return *found;
        }
    }
    return QMediaDevices::defaultAudioOutput();
}

} // namespace dotcade
