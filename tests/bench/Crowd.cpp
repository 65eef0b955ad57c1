// crowd COUNT DATA-FOLDER: the whole program in a round of Falling Dots, with COUNT more dots on the field
// than the rules would ever deal.

#include "Display.h"
#include "FallingModel.h"
#include "MainWindow.h"
#include "Work.h"
#include "round/RoundPage.h"

#include <QGuiApplication>

using namespace dotcade;
using namespace dotcade::falling;

namespace {

/// Spreads dots of every size down the field, and replaces each one that leaves it.
class Crowd {
public:
    Crowd(DotList& list, int count) : m_list(list), m_spacing(FieldSize * Pixel / count)
    {
        for (int index = count; index > 0; --index) {
            add(-index * m_spacing);
        }
    }

    void follow(Distance fallen)
    {
        while (m_dots.front().exit() <= fallen) {
            add(m_dots.back().start + m_spacing);
            m_list.remove(m_dots.front());
            m_dots.pop_front();
        }
    }

private:
    void add(Distance start)
    {
        Dot dot{.id = --m_lastId, .start = start};
        dot.diameter = m_random.between(SmallestDiameter, LargestDiameter);
        dot.left = m_random.between(0, FieldSize - dot.diameter);
        dot.colour = m_random.below(ColourCount);
        m_dots.push_back(dot);
        m_list.append(dot);
    }

    DotList& m_list;
    Distance m_spacing;
    Random m_random{1};
    int m_lastId = 0;
    std::deque<Dot> m_dots;
};

} // namespace

int main(int argc, char** argv)
{
    platform::chooseWorkForm(platform::WorkForm::Threads);
    platform::prepareForWindows();
    const QGuiApplication application(argc, argv);
    const QStringList arguments = QGuiApplication::arguments();
    const int count = arguments.value(1).toInt();
    if (arguments.size() != 3 || count < 1) {
        qCritical("Usage: crowd COUNT DATA-FOLDER");
        return 2;
    }

    platform::chooseRenderer(platform::Renderer::Auto);
    Arcade arcade(Environment::at(arguments[2]));
    arcade.rounds()->playSeed(*arcade.catalog()->find("falling"), "classic", 1);
    auto& page = dynamic_cast<RoundPage&>(*arcade.page());
    Round& round = *page.round();

    Crowd crowd(*dynamic_cast<FallingModel&>(*page.model()).dots(), count);
    QObject::connect(&round, &Round::advanced, &round,
                     [&] { crowd.follow(dynamic_cast<FallingRules&>(round.rules()).fallen()); });

    MainWindow main(arcade);
    main.show(QSize(960, 680), false);
    return QGuiApplication::exec();
}
