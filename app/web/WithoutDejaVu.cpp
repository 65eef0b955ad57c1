// Qt calls these two for its DejaVu fonts. The linker meets this file first and so leaves the fonts out,
// which saves 0.6 MB of the download.

int qInitResources_wasmfonts()
{
    return 1;
}

int qCleanupResources_wasmfonts()
{
    return 1;
}
