; targets: gfx1250
; workgroups: 2
; cluster: yes
; finding: multicast
; says: leaves out the workgroup that asks
; help: its own bit

    s_mov_b32 m0, 3 - 2 * FAULTY
    cluster_load_async_to_lds_b32 v1, v1, s[4:5]  ; reported
