#pragma once

#include "Notices.h"
#include "launcher/CodePage.h"
#include "service/ScoreService.h"

namespace dotcade {

/// Exports and imports the scores. A job that has begun goes on if the page closes.
class DataPage : public dotcade::CodePage {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The navigator opens pages")

public:
    DataPage(Navigator& navigator, RoundStarter& rounds, const GameCatalog& catalog, ScoreService& scores,
             Notices& notices)
        : CodePage("options/DataScreen.qml", navigator, rounds, catalog), m_scores(scores), m_notices(notices)
    {
    }

    Q_INVOKABLE void exportBackup(const QUrl& file);
    Q_INVOKABLE void exportCsv(const QUrl& file);
    Q_INVOKABLE void importBackup(const QUrl& file);

private:
    void save(const QUrl& file, const std::function<QByteArray(const Backup&)>& encode);

    ScoreService& m_scores;
    Notices& m_notices;
};

} // namespace dotcade
