// Version 1 of the bridge's protocol. docs/protocol.md and periscope_msgs describe the fields; null is unknown.

export type Quaternion = [x: number, y: number, z: number, w: number];

export interface Contact {
  id: number;
  status: "acquiring" | "tracking" | "coasting" | "lost";
  label: string;
  name: string;
  ais: "matched" | "none" | "";
  bearing_deg: number;
  relative_bearing_deg: number | null;
  bearing_rate_deg_per_min: number | null;
  range_m: number | null;
  range_low_m: number | null;
  range_high_m: number | null;
  range_method: string;
  speed_kn: number | null;
  course_deg: number | null;
  bow_angle_deg: number | null;
  cpa_m: number | null;
  tcpa_s: number | null;
  collision_chance: number | null;
  alarms: string;
  acknowledged: boolean;
  godex_s: number;
  probe_bearing_deg: number;
  probe_bearing_sigma_deg: number;
  width_deg: number | null;
  top_deg: number | null;
  bottom_deg: number | null;
}

export interface Hello {
  type: "hello";
  mode: "SIM" | "REPLAY" | "LIVE";
  classes: string[];
  wakes_only: boolean;
}

export interface PictureFields {
  type: "picture";
  time_s: number;
  camera_orientation: Quaternion | null;
}

export interface Scan {
  type: "scan";
  time_s: number;
  camera_orientation: Quaternion;
  blind: string;
  degraded: string;
  bearing_reference: "true" | "relative";
  own_heading_deg: number | null;
  own_course_deg: number | null;
  own_speed_kn: number | null;
  masked_bearing_deg: number | null;
  masked_width_deg: number;
  godex_s: number;
  look_interval_s: number;
  contacts: Contact[];
}

export interface WaterfallFields {
  type: "waterfall";
  time_s: number;
  ping: number;
  range_m: number | null;
}

export interface Marks {
  type: "marks";
  ping: number;
  marks: { label: string; note: string; x: number; y: number; width: number; height: number }[];
}

export interface Answer {
  type: "answer";
  ok: boolean;
  message: string;
}

export interface Playback {
  type: "playback";
  position_s: number;
  duration_s: number | null;
  paused: boolean;
}

export interface Warning {
  type: "warning";
  message: string;
}

export interface Gaps {
  type: "gaps";
  gaps: string[];
}

export interface ThermalFields {
  type: "thermal";
  wakes: number | null;
}

type Fields =
  ThermalFields | Hello | PictureFields | Scan | WaterfallFields | Marks | Answer | Playback | Warning | Gaps;
export type Message = { protocol: number } & Fields;

export type Command =
  | { type: "save" }
  | { type: "playback"; action: "pause" | "play" | "seek"; position_s?: number }
  | { type: "order"; id: number; label?: string; height_m?: number; forget?: boolean; acknowledge?: boolean };
