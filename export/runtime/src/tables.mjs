// Generated from model/roles.py and model/missions.py by `./run conformance generate`. Do not edit.

export const MEANINGS = /** @type {const} */ ({
  item: {"hasFamily": true, "isLaser": false, "countsInvalidInk": false, "verdictField": null},
  gain: {"hasFamily": true, "isLaser": false, "countsInvalidInk": false, "verdictField": "gains"},
  trap: {"hasFamily": true, "isLaser": false, "countsInvalidInk": false, "verdictField": "traps"},
  skull: {"hasFamily": true, "isLaser": false, "countsInvalidInk": false, "verdictField": "skull"},
  reward: {"hasFamily": false, "isLaser": false, "countsInvalidInk": false, "verdictField": "rewards"},
  penalty: {"hasFamily": false, "isLaser": false, "countsInvalidInk": true, "verdictField": "penalties"},
  goblin: {"hasFamily": false, "isLaser": false, "countsInvalidInk": false, "verdictField": "goblins"},
  key: {"hasFamily": false, "isLaser": false, "countsInvalidInk": false, "verdictField": null},
  cage: {"hasFamily": false, "isLaser": false, "countsInvalidInk": false, "verdictField": "cages"},
  button: {"hasFamily": false, "isLaser": true, "countsInvalidInk": false, "verdictField": null},
  zone: {"hasFamily": false, "isLaser": true, "countsInvalidInk": false, "verdictField": null},
  area: {"hasFamily": false, "isLaser": false, "countsInvalidInk": false, "verdictField": null},
  deadly: {"hasFamily": false, "isLaser": false, "countsInvalidInk": false, "verdictField": null},
});

export const MISSION_TYPES = /** @type {const} */ ({
  link: {"drawing": "line", "familyFields": ["from", "to"]},
  move: {"drawing": "line", "familyFields": ["from"]},
  ring: {"drawing": "loop", "familyFields": ["target"]},
  mark: {"drawing": "dot", "familyFields": ["target"]},
});
