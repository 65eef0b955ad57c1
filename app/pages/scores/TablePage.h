#pragma once

#include "Page.h"
#include "host/ChartModel.h"
#include "host/FigureList.h"
#include "scores/HistoryList.h"

namespace dotcade {

/// The scores of one game and mode: the household's top ten, and the current player's history and progress.
class TablePage : public Page {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The navigator opens pages")
    Q_PROPERTY(dotcade::Game* game MEMBER m_game CONSTANT)
    Q_PROPERTY(QString mode MEMBER m_mode CONSTANT)
    Q_PROPERTY(QString modeName READ modeName CONSTANT)
    Q_PROPERTY(bool ranked READ isRanked CONSTANT)
    Q_PROPERTY(bool loaded MEMBER m_loaded NOTIFY changed)
    Q_PROPERTY(bool empty MEMBER m_empty NOTIFY totalsChanged)
    /// Both hold RoundRows.
    Q_PROPERTY(dotcade::RowList* top READ top CONSTANT)
    Q_PROPERTY(dotcade::RowList* history READ history CONSTANT)
    /// The number of rounds and the time played, ranked or not.
    Q_PROPERTY(QString totals MEMBER m_totals NOTIFY totalsChanged)
    /// The kinds of input device by name. The figures and the charts are of one of them.
    Q_PROPERTY(QStringList devices READ devices NOTIFY devicesChanged)
    Q_PROPERTY(int device READ device WRITE chooseDevice NOTIFY changed)
    Q_PROPERTY(dotcade::RowList* figures READ figures CONSTANT)
    Q_PROPERTY(dotcade::ChartModel* progress READ progress CONSTANT)
    Q_PROPERTY(dotcade::ChartModel* spread READ spread CONSTANT)

public:
    TablePage(Game& game, const QString& mode, PlayerId player, ScoreService& scores);

    QString modeName() const { return m_game->mode(m_mode).name; }
    bool isRanked() const { return m_game->mode(m_mode).ranked; }
    RowList* top() { return &m_top; }
    RowList* history() { return &m_history; }
    QStringList devices() const;
    int device() const { return static_cast<int>(m_devices.indexOf(m_device)); }
    void chooseDevice(int index);
    RowList* figures() { return &m_figures; }
    ChartModel* progress() { return &m_progress; }
    ChartModel* spread() { return &m_spread; }

    void load() override;

signals:
    void changed();
    void devicesChanged();
    void totalsChanged();

private:
    struct Overview;

    void loadOverview();
    void show(const Overview& overview);

    Game* m_game;
    QString m_mode;
    PlayerId m_player;
    ScoreService& m_scores;
    bool m_loaded = false;
    bool m_empty = false;
    RowListOf<RoundRow> m_top;
    HistoryList m_history;
    QString m_totals;
    QStringList m_devices;
    QString m_device;
    FigureList m_figures;
    ChartModel m_progress;
    ChartModel m_spread;
};

} // namespace dotcade
