; targets: gfx1250
; workgroups: 2
; cluster: yes
; finding: multicast
; says: beyond the 2 of the cluster

    s_mov_b32 m0, 3 + 4 * FAULTY
    cluster_load_async_to_lds_b32 v1, v1, s[4:5]  ; reported
