; targets: gfx1250
; workgroups: 2
; cluster: yes
; finding: multicast
; says: different LDS addresses

    v_mad_u32_u24 v4, s11, 128 * FAULTY, v1
    s_mov_b32 m0, 3
    cluster_load_async_to_lds_b32 v4, v1, s[4:5]  ; reported
