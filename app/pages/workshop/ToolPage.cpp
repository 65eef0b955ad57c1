#include "workshop/ToolPage.h"

#include "Clipboard.h"
#include "Designs.h"
#include "Saving.h"
#include "kinds/LevelRound.h"
#include "round/RoundStarter.h"
#include "round/SharePage.h"

namespace dotcade {

ToolPage::ToolPage(const RoundContext& context, Game& game, const std::optional<Design>& design)
    : Page("workshop/ToolScreen.qml"), m_context(context), m_game(game),
      m_model(game.plugin().createTool(context.environment.freshSeed))
{
    beginAnew();
    if (design && !design->isReceived) {
        m_design = m_sent = *design;
        m_valuedLevel = design->level;
    }
    m_model->open(design ? game.factsOf(design->level).level.value().board : QString());

    connect(model(), &ToolModel::edited, this, &ToolPage::save);
    connect(model(), &ToolModel::begunAnew, this, &ToolPage::beginAnew);
    connect(model(), &ToolModel::trialWanted, this, &ToolPage::playTrial);
    connect(model(), &ToolModel::shareWanted, this, &ToolPage::share);
    connect(model(), &ToolModel::sounded, this, &Page::sounded);
    connect(model(), &ToolModel::copyWanted, this, [this](const QString& text) {
        shareAndTell(m_context.notices, text, tr("The board is copied."));
    });
    connect(model(), &ToolModel::pasteWanted, this, [this] {
        platform::readClipboard(
            this, [this](const std::optional<QString>& text) { m_model->paste(text.value_or(QString())); });
    });
}

void ToolPage::setName(const QString& name)
{
    m_design.name = cleanPlayerName(name);
    emit nameChanged();
    saveAsValued();
}

void ToolPage::load()
{
    m_context.scores.read(
        this,
        [&game = m_game, player = m_design.player](ScoreStore& store) {
            return Achievements::of(store, game, player).levels;
        },
        [this](const LevelMap& map) {
            QList<ModeInfo> solved;
            for (const LevelGroup& group : map.groups()) {
                std::ranges::copy_if(group.levels, std::back_inserter(solved),
                                     [&](const ModeInfo& level) { return map.stars(level.id) > 0; });
            }
            m_model->offerSolved(solved);
        });
}

QString ToolPage::costOfLeaving() const
{
    return m_hasFailed
               ? tr("Leave this puzzle? Its last change could not be saved. To keep it, share it first.")
               : QString();
}

void ToolPage::beginAnew()
{
    m_design =
        m_sent = {.uid = Designs::newUid(), .player = m_context.settings.player(), .game = m_game.id()};
    m_spareUid = Designs::newUid();
    m_valuedLevel.clear();
    emit nameChanged();
}

void ToolPage::save()
{
    const QString drawn = m_model->level();
    m_design.level = drawn.isEmpty() ? m_valuedLevel : drawn;
    if (!m_hasFailed && m_design.level == m_sent.level && m_design.name == m_sent.name) {
        return;
    }
    m_design.changedAt = m_context.environment.dateTime();
    m_context.scores.write(
        this,
        [design = m_design, before = std::exchange(m_sent, m_design),
         spareUid = m_spareUid](ScoreStore& store) {
            Designs(store).save(design, before, spareUid);
            return true;
        },
        [this](bool) { m_hasFailed = false; }, [this] { m_hasFailed = true; });
}

void ToolPage::saveAsValued()
{
    save();
    m_valuedLevel = m_design.level;
}

void ToolPage::playTrial()
{
    saveAsValued();
    if (const QString& level = m_design.level; !level.isEmpty()) {
        const LevelRound::Source source{.occasion = LevelRound::Occasion::Trial, .name = m_design.name};
        m_context.rounds.start(m_game, level, std::make_unique<LevelRound>(m_game, level, source));
    }
}

void ToolPage::share()
{
    saveAsValued();
    if (!m_design.level.isEmpty()) {
        m_context.navigator.push(new SharePage(Postcard::ofDesign(m_game, m_design), m_context.notices));
    }
}

} // namespace dotcade
