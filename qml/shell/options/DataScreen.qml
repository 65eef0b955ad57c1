import QtQuick
import Dotcade.App
import Dotcade.Controls
import Dotcade.Shell

Sheet {
    id: root

    required property DataPage page

    title: qsTr("Your data")

    Columns {
        CodeForm {
            page: root.page
            shell: root.shell
        }

        Column {
            spacing: Theme.gap

            Section {
                title: qsTr("Backup")

                Caption {
                    width: parent.width
                    text: qsTr("One file with every player and round. Importing adds what is missing and removes nothing.")
                }

                ButtonGrid {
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

    FilePicker { id: backupPicker; shell: root.shell; onPicked: file => root.page.exportBackup(file) }
    FilePicker { id: importPicker; shell: root.shell; onPicked: file => root.page.importBackup(file) }
    FilePicker { id: csvPicker; shell: root.shell; onPicked: file => root.page.exportCsv(file) }
}
