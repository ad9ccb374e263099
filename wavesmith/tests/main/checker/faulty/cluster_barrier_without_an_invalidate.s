; targets: gfx1250
; workgroups: 2
; cluster: yes
; finding: race
; help: `global_inv scope:SCOPE_SE`

    v_lshl_add_u32 v4, s11, 7, v1
    global_store_b32 v4, v0, s[6:7]  ; reported
    s_wait_storecnt 0
    s_barrier_signal -3
    s_barrier_wait -3
.if !FAULTY
    global_inv scope:SCOPE_SE
    s_wait_loadcnt 0
.endif
    v_xor_b32 v4, 128, v4
    global_load_b32 v3, v4, s[6:7]  ; reported
