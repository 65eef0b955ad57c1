#pragma once

#include "Services.h"
#include "pages/Page.h"
#include "pages/RoundList.h"
#include "pages/ScoreChart.h"

namespace dotcade {

/// The scores of one game and mode: the household's top ten, and the current player's history.
class TablePage : public Page {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Arcade opens pages")
    Q_PROPERTY(dotcade::Game* game MEMBER m_game CONSTANT)
    Q_PROPERTY(QString mode MEMBER m_mode CONSTANT)
    Q_PROPERTY(QString modeName READ modeName CONSTANT)
    /// Which part is on show. The page holds it, so that it is still there after a look at a round.
    Q_PROPERTY(QString tab MEMBER m_tab NOTIFY tabChanged)
    Q_PROPERTY(bool loaded MEMBER m_loaded NOTIFY changed)
    Q_PROPERTY(bool empty MEMBER m_empty NOTIFY totalsChanged)
    Q_PROPERTY(dotcade::RoundList* top READ top CONSTANT)

    Q_PROPERTY(dotcade::RoundList* history READ history CONSTANT)
    /// From 0, which holds the newest rounds.
    Q_PROPERTY(int historyPage MEMBER m_historyPage NOTIFY historyChanged)
    Q_PROPERTY(int historyPages READ historyPages NOTIFY historyChanged)
    Q_PROPERTY(QString historyRange READ historyRange NOTIFY historyChanged)

    /// The number of rounds and the time played, ranked or not.
    Q_PROPERTY(QString totals MEMBER m_totals NOTIFY totalsChanged)
    /// Each with `label` and `value`.
    Q_PROPERTY(QVariantList figures MEMBER m_figures NOTIFY changed)
    /// Each with `id` and `name`. The charts and their figures are of one of them.
    Q_PROPERTY(QVariantList devices MEMBER m_devices NOTIFY devicesChanged)
    Q_PROPERTY(QString device MEMBER m_device NOTIFY changed)
    Q_PROPERTY(dotcade::ScoreChart* progress READ progress CONSTANT)
    Q_PROPERTY(dotcade::ScoreChart* spread READ spread CONSTANT)

public:
    TablePage(Services& services, Game& game, QString mode);

    QString modeName() const { return m_game->mode(m_mode)->name; }
    RoundList* top() { return &m_top; }
    RoundList* history() { return &m_history; }
    int historyPages() const;
    QString historyRange() const;
    ScoreChart* progress() { return &m_progress; }
    ScoreChart* spread() { return &m_spread; }

    /// Stops at the first page and the last.
    Q_INVOKABLE void turnTo(int page);
    Q_INVOKABLE void chooseDevice(const QString& device);

signals:
    void changed();
    void tabChanged();
    void historyChanged();
    void devicesChanged();
    void totalsChanged();

private:
    struct Overview;

    void load();
    void loadOverview();
    void loadHistory();
    void show(const Overview& overview);
    void showTotals(int rounds, Millis elapsed);

    Services& m_services;
    Game* m_game;
    QString m_mode;
    QString m_tab = "top";
    bool m_loaded = false;
    bool m_empty = false;
    RoundList m_top;
    RoundList m_history;
    int m_rounds = 0;
    int m_historyPage = 0;
    bool m_readingHistory = false;
    bool m_historyIsStale = false;
    QString m_totals;
    QVariantList m_figures;
    QVariantList m_devices;
    QString m_device;
    ScoreChart m_progress;
    ScoreChart m_spread;
};

} // namespace dotcade
