; The launch has lost its clusters. After https://github.com/ROCm/FlyDSL/pull/581
; targets: gfx1250
; workgroups: 2
; cluster: yes
; faulty cluster: no
; note: multicast
; says: the launch has no clusters
; help: `cluster`

    s_mov_b32 m0, 3
    cluster_load_async_to_lds_b32 v1, v1, s[4:5]  ; reported
