// Qt calls these functions for its DejaVu fonts, and for the shaders of its curve renderer, which no item
// here asks for. The linker meets this file first and so leaves both out, which saves 0.7 MB of the download.

#define LEAVE_OUT(name)                                                                                      \
    int qInitResources_##name()                                                                              \
    {                                                                                                        \
        return 1;                                                                                            \
    }                                                                                                        \
    int qCleanupResources_##name()                                                                           \
    {                                                                                                        \
        return 1;                                                                                            \
    }

LEAVE_OUT(wasmfonts)
LEAVE_OUT(scenegraph_curve_shaders)
LEAVE_OUT(scenegraph_curve_shaders_derivatives)
LEAVE_OUT(scenegraph_curve_shaders_cg)
LEAVE_OUT(scenegraph_curve_shaders_cg_derivatives)
LEAVE_OUT(scenegraph_curve_shaders_lg)
LEAVE_OUT(scenegraph_curve_shaders_lg_derivatives)
LEAVE_OUT(scenegraph_curve_shaders_rg)
LEAVE_OUT(scenegraph_curve_shaders_rg_derivatives)
LEAVE_OUT(scenegraph_curve_shaders_tf)
LEAVE_OUT(scenegraph_curve_shaders_tf_derivatives)
