#include "collider/report/results.h"

#include <fmt/core.h>

#include "core/json.h"
#include "core/numbers.h"
#include "core/wording.h"
#include "report/obj_writer.h"

namespace hitcheck::collider {
namespace {

constexpr Rule too_coarse{"arc-too-coarse", Severity::warning};
constexpr Rule wrong_contact{"arc-contact-differs", Severity::warning};

Json arc_json(const RingSector& arc, double time) {
  return Json::object({{"time", time},
                       {"pieces", arc.bases().size()},
                       {"volume", arc.volume()},
                       {"ideal_volume", arc.ideal_volume()},
                       {"outer_gap", arc.outer_gap()},
                       {"inner_intrusion", arc.inner_intrusion()}});
}

Json probe_json(const ProbeResult& probe) {
  const auto first = [](std::span<const Interval> intervals) {
    return intervals.empty() ? Json() : Json(intervals.front().low);
  };
  return Json::object(
      {{"touches_pieces", !probe.touches_pieces.empty()},
       {"touches_arc", !probe.touches_arc.empty()},
       {"first_touches_pieces", first(probe.touches_pieces)},
       {"first_touches_arc", first(probe.touches_arc)},
       {"disagreements", json_array(probe.disagreements, [](const Disagreement& found) {
          return Json::object({{"type", found.phantom ? "phantom" : "missed"},
                               {"start", found.interval.low},
                               {"end", found.interval.high},
                               {"gap", found.gap}});
        })}});
}

std::string segments_advice(const ColliderResult& result) {
  return result.segments_needed
             ? fmt::format("Use {} segments.", *result.segments_needed)
             : fmt::format("Even {} segments are too few, so allow a larger tolerance.",
                           RingSector::most_segments);
}

Finding contact_finding(const ColliderInput& input, const Actor& probe, const Disagreement& worst) {
  const std::string when = input.times.size() > 1
                               ? fmt::format("from {} to {} s, ", rounded(worst.interval.low, 3),
                                             rounded(worst.interval.high, 3))
                               : "";
  return make_finding(wrong_contact, probe.place,
                      fmt::format("{}{} touches the {} but is up to {} cm from the {}", when,
                                  quote(probe.name), worst.phantom ? "pieces" : "true arc",
                                  rounded(worst.gap, 2), worst.phantom ? "true arc" : "pieces"),
                      "Use more segments: twice as many leave a quarter of the gap.");
}

}  // namespace

AnalysisOutput output_of(const ColliderInput& input, const ColliderResult& result) {
  const RingSector arc = input.arc_at(result.worst_time);
  const std::string gaps = fmt::format(
      "{} fall{} {} cm short of the outer circle and reach{} {} cm inside the inner one{}",
      counted(arc.bases().size(), "piece"), arc.segments == 1 ? "s" : "",
      rounded(arc.outer_gap(), 2), arc.segments == 1 ? "es" : "", rounded(arc.inner_intrusion(), 2),
      input.keys.size() > 1 ? fmt::format(", at {} s", rounded(result.worst_time, 3)) : "");
  AnalysisOutput output{as_sentence(gaps), arc_json(arc, result.worst_time)};
  if (arc.outer_gap() > input.tolerance * (1 + 1e-12))
    output.findings.push_back(
        make_finding(too_coarse, input.place,
                     fmt::format("{}; the tolerance is {} cm", gaps, shortest(input.tolerance)),
                     segments_advice(result)));
  Json probes = Json::object();
  std::size_t disagreeing = 0;
  for (std::size_t i = 0; i < input.probes.size(); ++i) {
    const std::vector<Disagreement>& found = result.probes[i].disagreements;
    add_member(probes, input.probes[i].name, probe_json(result.probes[i]));
    if (!found.empty() && ++disagreeing <= 10)
      output.findings.push_back(contact_finding(
          input, input.probes[i], *std::ranges::max_element(found, {}, &Disagreement::gap)));
  }
  if (!input.probes.empty())
    output.headline += fmt::format(" They get the contact wrong for {} of {}.", disagreeing,
                                   counted(input.probes.size(), "probe"));
  add_member(output.results, "segments_needed", result.segments_needed);
  add_member(output.results, "builds", result.builds);
  add_member(output.results, "keys",
             json_array(input.keys, [](const ArcKey& key) { return arc_json(key.arc, key.time); }));
  add_member(output.results, "probes", std::move(probes));
  return output;
}

std::string obj_of(const RingSector& arc, const std::string& mesh_name) {
  RingSector smooth = arc;
  smooth.segments = std::max(arc.segments, static_cast<int>(std::ceil(arc.angle / 3)));
  Mesh rendered;
  for (const MeshPtr& piece : hulls_of(smooth).pieces) rendered.append(*piece);
  ObjWriter file;
  file.add(mesh_name, rendered);
  int index = 0;
  for (const MeshPtr& piece : hulls_of(arc).pieces)
    file.add(fmt::format("UCX_{}_{:02}", mesh_name, index++), *piece);
  return file.text();
}

}  // namespace hitcheck::collider
