pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls

ShellScreen {
    id: root

    required property Page page
    readonly property Settings settings: arcade.settings

    Sheet {
        settings: root.settings
        title: qsTr("Settings")
        margin: root.margin
        maximumWidth: root.wideColumn
        onBack: root.arcade.back()

        Columns {
            id: columns
            width: parent.width

            Column {
                width: columns.columnWidth
                spacing: Theme.gap

                Section {
                    width: parent.width
                    title: qsTr("Look")

                    Choice {
                        width: parent.width
                        label: qsTr("Theme")
                        options: [{ id: "system", name: qsTr("System") }, { id: "light", name: qsTr("Light") },
                                  { id: "dark", name: qsTr("Dark") }, { id: "contrast", name: qsTr("High contrast") }]
                        current: root.settings.theme
                        onChosen: option => root.settings.theme = option
                    }

                    Switch {
                        text: qsTr("Symbols on dots")
                        detail: qsTr("Each colour gets a shape of its own.")
                        on: root.settings.symbols
                        onClicked: root.settings.symbols = !on
                    }

                    Switch {
                        text: qsTr("Reduced motion")
                        detail: qsTr("No flashes, bursts or bounce.")
                        on: root.settings.reducedMotion
                        onClicked: root.settings.reducedMotion = !on
                    }

                    Switch {
                        text: qsTr("Bounce")
                        detail: qsTr("Dots bounce as they land.")
                        enabled: !root.settings.reducedMotion
                        on: root.settings.bounce
                        onClicked: root.settings.bounce = !on
                    }

                    Switch {
                        text: qsTr("Full screen")
                        on: root.shell.fullScreen
                        onClicked: root.shell.toggleFullScreen()
                    }
                }
            }

            Column {
                width: columns.columnWidth
                spacing: Theme.gap

                Section {
                    width: parent.width
                    title: qsTr("Volume")
                    subtitle: root.settings.muted ? qsTr("Muted") : qsTr("%L1%").arg(root.settings.volume)

                    Slider {
                        width: parent.width
                        to: 100
                        stepSize: 5
                        value: root.settings.volume
                        accent: Theme.dot(Theme.Blue)
                        onMoved: root.arcade.setVolume(value)
                        Accessible.name: qsTr("Volume")
                    }
                }

                Section {
                    width: parent.width
                    title: qsTr("Language")

                    Choice {
                        width: parent.width
                        options: [{ id: "system", name: qsTr("System") }, { id: "en", name: "English" },
                                  { id: "ko", name: "한국어" }]
                        current: root.settings.language
                        onChosen: option => root.settings.language = option
                    }

                    Caption {
                        width: parent.width
                        text: qsTr("The Korean text is model-translated.")
                    }
                }

                DataLink {
                    width: parent.width
                    arcade: root.arcade
                }
            }
        }
    }
}
