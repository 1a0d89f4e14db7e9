#include "core/findings/Json.h"

#include <llvm/Support/JSON.h>
#include <llvm/Support/raw_ostream.h>

namespace bs::findings {

std::string reportAsJson(const trace::Run &run, const Report &report) {
  using llvm::json::Object;
  const auto text = [](const std::string &bytes) {
    return llvm::json::isUTF8(bytes) ? bytes : llvm::json::fixUTF8(bytes);
  };
  llvm::json::Array steps;
  llvm::json::Array clusters;
  llvm::json::Array found;
  for (const auto &step : llvm::drop_begin(run.steps))
    steps.push_back(Object{{"name", text(step->name)},
                           {"changed", step->changed},
                           {"failed", step->failed},
                           {"seconds", step->seconds}});
  for (const Cluster &cluster : report.clusters)
    clusters.push_back(Object{{"name", text(cluster.name)},
                              {"replicas", cluster.replicas},
                              {"cores_per_replica", cluster.coresPerReplica}});
  for (const Finding &finding : report.findings)
    found.push_back(Object{{"kind", finding.kind},
                           {"severity", nameOf(finding.severity)},
                           {"op", text(finding.node)},
                           {"place", text(finding.place)},
                           {"message", text(finding.cause.inEnglish())},
                           {"fix", text(finding.fix.inEnglish())},
                           {"prediction", finding.isPrediction}});
  return llvm::formatv("{0:2}\n", llvm::json::Value(Object{{"steps", std::move(steps)},
                                                           {"clusters", std::move(clusters)},
                                                           {"findings", std::move(found)}}));
}

} // namespace bs::findings
