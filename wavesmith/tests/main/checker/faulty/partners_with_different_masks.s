; targets: gfx1250
; workgroups: 2
; cluster: yes
; finding: multicast
; says: different masks

    s_mul_i32 s24, s11, FAULTY
    s_sub_u32 m0, 3, s24
    cluster_load_async_to_lds_b32 v1, v1, s[4:5]  ; reported
