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
        }

        Column {
            spacing: Theme.gap

            Section {
                title: qsTr("Backup")

                Caption {
                    width: parent.width
                    text: qsTr("One file with every player and round. Importing adds what is missing and removes nothing.")
                }

                Caption {
                    width: parent.width
                    visible: !System.keepsBackups
                    text: qsTr("Your scores are only in this browser, which may clear them if you stay away. Export a backup now and then, and before you add Dotcade to an iPhone's home screen.")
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

    FilePicker { id: backupPicker; onPicked: file => root.page.exportBackup(file) }
    FilePicker { id: importPicker; onPicked: file => root.page.importBackup(file) }
    FilePicker { id: csvPicker; onPicked: file => root.page.exportCsv(file) }
}
