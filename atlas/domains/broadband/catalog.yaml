# Prices are quoted, so that they are read as exact decimals.
format: 1
items:
  - id: home-saver
    kind: plan
    name: Home Saver
    attributes:
      open: false
      price: "22"
      download_mbps: 36
      upload_mbps: 9
      cap_gb: 500
      slowed_to_mbps: 1
      slowed_to_mbps_by_region: {highlands: 5}
      term_months: 24
      exit_fee: "120"
  - id: rural-connect
    kind: plan
    name: Rural Connect
    attributes:
      open: false
      price: "19"
      download_mbps: 20
      upload_mbps: 5
      cap_gb: 200
      overage_price: "2"
      overage_block_gb: 10
  - id: home-saver-plus
    kind: plan
    name: Home Saver Plus
    aliases: [Home Saver +, Saver Plus]
    attributes:
      open: true
      price: "27"
      download_mbps: 67
      upload_mbps: 18
      fair_use_gb: 5000
      term_months: 12
      exit_fee: "60"
  - id: fibre-flex
    kind: plan
    name: Fibre Flex
    aliases: [Fiber Flex, Flex]
    attributes: {open: true, price: "39", download_mbps: 150, upload_mbps: 30, fair_use_gb: 5000}
  - id: fibre-max
    kind: plan
    name: Fibre Max
    aliases: [Fiber Max]
    hints: [Max, fastest]
    attributes:
      open: true
      price: "49"
      download_mbps: 900
      upload_mbps: 110
      fair_use_gb: 5000
      term_months: 18
      exit_fee: "180"

  - id: data-boost
    kind: add_on
    name: Data Boost
    hints: [boost, booster, more data, extra data, top up, top me up, 250 GB, more gigs]
    attributes: {price: "6", extra_gb: 250, only_for: [home-saver, rural-connect]}
  - id: whole-home-wifi
    kind: add_on
    name: Whole Home Wi-Fi
    hints: [mesh, discs, pods]
    attributes: {price: "8"}
  - id: static-ip
    kind: add_on
    name: Static IP
    hints: [fixed IP, static]
    attributes: {price: "5", only_for: [home-saver-plus, fibre-flex, fibre-max]}
  - id: anytime-calls
    kind: add_on
    name: Anytime Calls
    hints: [calls]
    attributes: {price: "9"}

  - {id: south, kind: region, name: South}
  - {id: north, kind: region, name: North}
  - {id: highlands, kind: region, name: Highlands}
  - id: wales
    kind: region
    name: Wales
    attributes: {outage: storm damage to a mast is causing drop-outs, and engineers are on site}
