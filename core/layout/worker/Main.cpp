// Reads graphs in DOT, one to a line, and answers each with the x of its nodes, or with an empty line.

#include <graphviz/gvc.h>

#include <array>
#include <iostream>
#include <string>

extern "C" gvplugin_library_t gvplugin_dot_layout_LTX_library; // NOLINT(readability-identifier-naming)

int main() {
  // With no other plugin, Graphviz loads no fonts and starts at once.
  static const std::array<lt_symlist_t, 2> plugins = {
      {{"gvplugin_dot_layout_LTX_library", &gvplugin_dot_layout_LTX_library}, {nullptr, nullptr}}};
  GVC_t *context = gvContextPlugins(plugins.data(), 0);
  agseterr(AGMAX);
  std::ios::sync_with_stdio(false);
  for (std::string line; std::getline(std::cin, line);) {
    agreseterrors();
    if (Agraph_t *graph = agmemread(line.c_str())) {
      // gvLayout can return 0 after an error.
      if (gvLayout(context, graph, "dot") == 0 && agerrors() < AGERR)
        for (Agnode_t *node = agfstnode(graph); node != nullptr; node = agnxtnode(graph, node))
          std::cout << ND_coord(node).x << ' ';
      gvFreeLayout(context, graph);
      agclose(graph);
    }
    std::cout << '\n' << std::flush;
  }
}
