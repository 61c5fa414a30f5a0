format: 1
id: quay
title: The Quay
brief: Sail home.
seconds: 45
memory: true
items:
  - {id: boat, family: boat, contour: M100 700 200 700 200 800 100 800Z}
  - {id: home, family: home, contour: M700 200 800 200 800 300 700 300Z}
  - {id: rock, family: rock, contour: M400 400 500 400 500 500 400 500Z}
  - {id: reward-1, role: reward, contour: M200 200 280 200 280 280 200 280Z}
  - {id: button-1, role: button, color: blue, contour: M700 700 780 700 780 780 700 780Z}
  - {id: zone-1, role: zone, color: blue, contour: M580 100 640 100 640 600 580 600Z}
missions:
  - {id: sail, type: link, from: boat, to: home, times: 1, points: 3}
adventures:
  - {id: rocks, family: rock, effect: trap, points: 2}
