#include "batch/kinds.h"
#include "commands/answer.h"
#include "core/json.h"
#include "core/wording.h"
#include "load/montages/montage_library.h"
#include "load/scenario_keys.h"
#include "report/json_schema.h"

namespace hitcheck {

Answer schema(const SchemaOptions& options) {
  const auto& key = keys<ScenarioKeys>();
  std::vector<SchemaRequest> requests;
  for (const ScenarioKind& kind : batch::scenario_kinds())
    requests.push_back({.declared = kind.keys(),
                        .overlay_keys = {key.extends.name, key.matrix.name},
                        .kind = kind.name});
  requests.push_back({.declared = profile_keys(), .is_overlay = true});
  requests.push_back({.declared = montage_file_keys()});
  std::vector<std::string> names;
  for (const SchemaRequest& request : requests) {
    names.emplace_back(request.declared.title());
    if (names.back() != options.kind) continue;
    const Json document = json_schema(request);
    return {document, pretty(document)};
  }
  throw InputError(rules::bad_argument, {}, "unknown kind " + quote(options.kind),
                   suggest(options.kind, names));
}

}  // namespace hitcheck
