#pragma once

#include "support/Play.h"

#include <QAnimationDriver>
#include <QProcess>
#include <QQuickWindow>
#include <QTest>

namespace dotcade::testing {

/// Moves QML's animations by hand, so that a slow machine takes the same pictures as a fast one.
class SteppedAnimations : public QAnimationDriver {
public:
    SteppedAnimations() { install(); }

    qint64 elapsed() const override { return m_elapsed; }
    void step(Millis time)
    {
        if (isRunning()) {
            m_elapsed += time;
            advance();
        }
    }

protected:
    void start() override
    {
        m_elapsed = 0;
        QAnimationDriver::start();
    }

private:
    qint64 m_elapsed = 0;
};

/// The real program in front of a camera. Pictures go to the current folder.
class Studio : public Driver {
public:
    explicit Studio(const QString& theme = "light", QSize size = {960, 680}) : Driver(Device::Mouse, size)
    {
        arcade().settings()->setLanguage("en");
        arcade().settings()->setTheme(theme);
    }

    /// Lets the round and the animations run.
    void wait(Millis time)
    {
        for (Millis passed = 0; passed < time; passed += FrameTime) {
            advance(FrameTime);
            m_animations.step(FrameTime);
            if (m_film) {
                save(m_film->filePath(QString::number(FirstFrame + m_frames++)));
            }
        }
    }

    void save(const QString& name) { QVERIFY(window()->grabWindow().save(name + ".png")); }

    /// From now on, `wait` keeps every frame.
    void startFilm() { m_film.emplace(); }
    void saveFilm(const QString& name)
    {
        QCOMPARE(QProcess::execute("convert", {"-delay", QString::number(FrameTime / 10),
                                               m_film->filePath("*.png"), "+dither", name + ".gif"}),
                 0);
        QCOMPARE(QProcess::execute("gifsicle", {"--batch", "--no-warnings", "-O2", name + ".gif"}), 0);
        QVERIFY2(QFile(name + ".gif").size() < 1'000'000, "The animation is too large for a README");
        m_film.reset();
    }

private:
    static constexpr Millis FrameTime = 50;
    /// Names of equal length sort in order.
    static constexpr int FirstFrame = 10'000;

    SteppedAnimations m_animations;
    std::optional<QTemporaryDir> m_film;
    int m_frames = 0;
};

} // namespace dotcade::testing
