#pragma once

#include "round/ReplaySeeker.h"
#include "round/RoundPage.h"

namespace dotcade {

/// Plays a record back in its game's own view.
class ReplayPage : public dotcade::RoundPage {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The navigator opens pages")
    /// Times are in milliseconds.
    Q_PROPERTY(int duration READ duration CONSTANT)
    Q_PROPERTY(int position READ position NOTIFY moved)
    /// The clock reads like "0:42 / 1:00".
    Q_PROPERTY(QString clock READ clock NOTIFY moved)
    /// So far.
    Q_PROPERTY(QString score READ score NOTIFY moved)
    Q_PROPERTY(double rate MEMBER m_rate NOTIFY rateChanged)

public:
    /// The record must replay under the game's present rules.
    ReplayPage(const RoundContext& context, Game& game, RoundRecord record);

    QString subtitle() const override;
    int duration() const { return static_cast<int>(m_record->elapsed); }
    /// During a seek, the position that is sought.
    int position() const { return static_cast<int>(m_seeker.target().value_or(round()->rules().now())); }
    QString clock() const;
    QString score() const;

    /// Pauses, plays on, or starts over from the end.
    Q_INVOKABLE void toggle();
    Q_INVOKABLE void seek(int position);
    /// Steps through 0.5, 1, 2 and 4.
    Q_INVOKABLE void nextRate();

    /// From now on, a seek brings the other replay along.
    void seekWith(ReplayPage& other);

    void suspend() override { round()->pause(); }
    void setCovered(bool /*covered*/) override { suspend(); }
    void leave() override { suspend(); }

signals:
    void moved();
    void rateChanged();

private:
    std::shared_ptr<const RoundRecord> m_record;
    ReplaySeeker m_seeker;
    double m_rate = 1;
    QTimer m_tick;
};

} // namespace dotcade
