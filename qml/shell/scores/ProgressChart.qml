import Dotcade.Controls

DotChart {
    summary: qsTr("Progress chart. %1").arg(model.summary)
}
