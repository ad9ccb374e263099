classes:
  vgpr: [agpr]
