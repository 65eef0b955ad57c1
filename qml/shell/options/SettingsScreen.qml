pragma ComponentBehavior: Bound
import QtQuick
import Dotcade.App
import Dotcade.Controls
import Dotcade.Shell

Sheet {
    id: root

    required property SettingsPage page
    readonly property Settings settings: shell.settings

    title: qsTr("Settings")

    ButtonGrid {
        Button {
            text: qsTr("Players")
            onClicked: root.shell.navigator.show(Navigator.Players)
        }

        Button {
            text: qsTr("How to play")
            onClicked: root.shell.navigator.show(Navigator.Help)
        }
    }

    Columns {
        Column {
            spacing: Theme.gap

            Section {
                title: qsTr("Look")

                Caption { text: qsTr("Theme") }

                Choice {
                    width: parent.width

                    Chip { text: qsTr("System"); checked: root.settings.theme === "system"; onClicked: root.settings.theme = "system" }
                    Chip { text: qsTr("Light"); checked: root.settings.theme === "light"; onClicked: root.settings.theme = "light" }
                    Chip { text: qsTr("Dark"); checked: root.settings.theme === "dark"; onClicked: root.settings.theme = "dark" }
                    Chip { text: qsTr("High contrast"); checked: root.settings.theme === "contrast"; onClicked: root.settings.theme = "contrast" }
                }

                Caption { text: qsTr("Text size") }

                Choice {
                    width: parent.width

                    Repeater {
                        model: [100, 125, 150, 175, 200]

                        Chip {
                            required property int modelData

                            text: qsTr("%L1%").arg(modelData)
                            checked: root.settings.textSize === modelData
                            Accessible.description: qsTr("Text size")
                            onClicked: root.settings.textSize = modelData
                        }
                    }
                }

                Switch {
                    text: qsTr("Symbols on dots")
                    detail: qsTr("Each colour gets a shape of its own.")
                    checked: root.settings.symbols
                    onToggled: root.settings.symbols = checked
                }

                Switch {
                    text: qsTr("Reduced motion")
                    detail: qsTr("No flashes, bursts or bounce.")
                    checked: root.settings.reducedMotion
                    onToggled: root.settings.reducedMotion = checked
                }

                Switch {
                    text: qsTr("Bounce")
                    detail: qsTr("Dots bounce as they land.")
                    enabled: !root.settings.reducedMotion
                    checked: root.settings.bounce
                    onToggled: root.settings.bounce = checked
                }

                Switch {
                    visible: System.ownsWindow
                    text: qsTr("Full screen")
                    checked: root.shell.fullScreen
                    onToggled: root.shell.toggleFullScreen()
                }
            }
        }

        Column {
            spacing: Theme.gap

            Section {
                title: qsTr("Volume")
                subtitle: root.settings.muted ? qsTr("Muted") : qsTr("%L1%").arg(root.settings.volume)

                Slider {
                    width: parent.width
                    to: 100
                    stepSize: 5
                    value: root.settings.volume
                    accent: Theme.dot(Theme.Blue)
                    onMoved: root.page.setVolume(value)
                    Accessible.name: qsTr("Volume")
                }
            }

            Section {
                title: qsTr("Language")

                Choice {
                    width: parent.width

                    Chip { text: qsTr("System"); checked: root.settings.language === "system"; onClicked: root.settings.language = "system" }
                    Chip { text: "English"; checked: root.settings.language === "en"; onClicked: root.settings.language = "en" }
                    Chip { text: "한국어"; checked: root.settings.language === "ko"; onClicked: root.settings.language = "ko" }
                }

                Caption {
                    width: parent.width
                    text: qsTr("The Korean text is model-translated.")
                }
            }

            DataLink { navigator: root.shell.navigator }
        }
    }
}
