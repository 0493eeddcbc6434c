// Dear ImGui's build options. The page's download is limited, so all that it never uses is out.
#pragma once

#define IMGUI_DEFINE_MATH_OPERATORS
#define IMGUI_DISABLE_DEBUG_TOOLS
#define IMGUI_DISABLE_DEMO_WINDOWS
#define IMGUI_DISABLE_FILE_FUNCTIONS
#define IMGUI_DISABLE_OBSOLETE_FUNCTIONS
#define IMGUI_DISABLE_OBSOLETE_KEYIO
// WebGL has no base vertex, which 16-bit indices need past 65,536 vertices.
#define ImDrawIdx unsigned int
