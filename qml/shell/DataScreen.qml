import QtQuick
import Dotcade.App
import Dotcade.Controls

ShellScreen {
    id: root

    required property DataPage page

    Sheet {
        settings: root.arcade.settings
        title: qsTr("Your data")
        margin: root.margin
        maximumWidth: root.wideColumn
        onBack: root.arcade.back()

        Columns {
            id: columns
            width: parent.width

            Section {
                width: columns.columnWidth
                title: qsTr("Open a shared round")

                TextBox {
                    id: code
                    width: parent.width
                    label: qsTr("A code, or the whole message around it")
                    onAccepted: root.page.openCode(text)
                }

                Label {
                    width: parent.width
                    visible: text !== ""
                    text: root.page.fault
                    color: Theme.warning
                    Accessible.role: Accessible.AlertMessage
                }

                ButtonGrid {
                    width: parent.width

                    Button {
                        primary: true
                        text: code.text ? qsTr("Open") : qsTr("Paste and open")
                        onClicked: code.text ? root.page.openCode(code.text) : root.page.openClipboard()
                    }

                    Button {
                        text: qsTr("Open a file")
                        onClicked: roundPicker.open()
                    }
                }
            }

            Column {
                width: columns.columnWidth
                spacing: Theme.gap

                Section {
                    width: parent.width
                    title: qsTr("Backup")

                    Caption {
                        width: parent.width
                        text: qsTr("One file with every player and round. Importing adds what is missing and removes nothing.")
                    }

                    ButtonGrid {
                        width: parent.width

                        Button {
                            text: qsTr("Export backup")
                            onClicked: backupPicker.save("dotcade-backup.json")
                        }

                        Button {
                            text: qsTr("Import backup")
                            onClicked: importPicker.open()
                        }
                    }
                }

                Section {
                    width: parent.width
                    title: qsTr("Spreadsheet")

                    Caption {
                        width: parent.width
                        text: qsTr("One row for each round. It cannot be imported.")
                    }

                    Button {
                        width: parent.width
                        text: qsTr("Export CSV")
                        onClicked: csvPicker.save("dotcade-rounds.csv")
                    }
                }
            }
        }
    }

    FilePicker { id: roundPicker; onPicked: file => root.page.openFile(file) }
    FilePicker { id: backupPicker; onPicked: file => root.page.exportBackup(file) }
    FilePicker { id: importPicker; onPicked: file => root.page.importBackup(file) }
    FilePicker { id: csvPicker; onPicked: file => root.page.exportCsv(file) }
}
