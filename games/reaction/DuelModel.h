#pragma once

#include "TimedModel.h"
#include "rules/DuelRules.h"

namespace dotcade::reaction {

/// What one half of the field shows.
struct DuelSide {
    Q_GADGET
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(int colour MEMBER colour)
    Q_PROPERTY(QString key MEMBER key)
    Q_PROPERTY(int points MEMBER points)
    Q_PROPERTY(QString reading MEMBER reading)
    Q_PROPERTY(QString spokenReading MEMBER spokenReading)
    Q_PROPERTY(QString note MEMBER note)
    Q_PROPERTY(bool lit MEMBER lit)
    Q_PROPERTY(bool won MEMBER won)
    Q_PROPERTY(bool erred MEMBER erred)

public:
    QString name;
    /// A DotColour.
    int colour = 0;
    QString key;
    int points = 0;
    /// The side's time, or why it has none.
    QString reading;
    QString spokenReading;
    /// What came of the point, or what to do next.
    QString note;
    /// Green, and yet to be pressed.
    bool lit = false;
    /// The point that is on show.
    bool won = false;
    bool erred = false;

    bool operator==(const DuelSide&) const = default;
};

/// Shows a duel, and gives each press to its side.
class DuelModel : public dotcade::reaction::TimedModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The plugin creates the model")
    Q_PROPERTY(dotcade::RowList* sides READ sides CONSTANT)
    Q_PROPERTY(int pointsToWin READ pointsToWin CONSTANT)
    Q_PROPERTY(bool green READ isGreen NOTIFY changed)
    Q_PROPERTY(bool facing READ isFacing NOTIFY changed)
    Q_PROPERTY(QString instruction READ instruction CONSTANT)

public:
    explicit DuelModel(Round& round);

    /// "5–3"
    static QString format(int score);

    RowListOf<DuelSide>* sides() { return &m_sides; }
    static int pointsToWin() { return DuelRules::PointsToWin; }
    bool isGreen() const { return !hasEnded() && rules().step() == DuelRules::Step::Green; }
    /// Whether the players sit across the screen from each other, and not side by side.
    bool isFacing() const { return m_facing; }
    /// Which side has which key, for a screen reader.
    QString instruction() const;
    QString verdict() const override;

    /// The halves stay as they are for the round, or one player's key would move the other's half.
    Q_INVOKABLE void startDuel(bool facing);

    void press(const Pointer& pointer) override;
    bool keyPress(const KeyPress& key) override;
    bool claims(Qt::Key place) const override;

protected:
    void reload() override;
    void update() override;
    QList<Figure> liveFigures() const override;

private:
    const DuelRules& rules() const;
    /// The last point, for as long as it is on show.
    const DuelPoint* shownPoint() const;
    DuelSide describe(int side) const;
    QString noteFor(int side) const;
    void showSides();
    void report(const DuelPoint& point);
    void answer(int side, Device device, quint64 timestamp);
    Response inOrderOfStamps(Response second, quint64 timestamp) const;

    RowListOf<DuelSide> m_sides;
    QStringList m_keys;
    std::size_t m_pointsSeen = 0;
    DuelRules::Step m_stepSeen = DuelRules::Step::Rest;
    /// Of this point's first press.
    quint64 m_firstTimestamp = 0;
    bool m_facing = false;
};

} // namespace dotcade::reaction
