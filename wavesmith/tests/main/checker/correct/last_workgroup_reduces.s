; LLVM's release and acquire sequences around a counter.
; targets: gfx942 gfx950
; workgroups: 4

    s_mov_b64 exec, 1
    s_lshl_b32 s24, s11, 2
    v_mov_b32 v4, s24
    v_mov_b32 v5, 1
    global_store_dword v4, v5, s[6:7]
    buffer_wbl2 sc1
    s_waitcnt vmcnt(0)
    global_atomic_add v3, v1, v5, s[8:9] sc0
    s_waitcnt vmcnt(0)
    buffer_inv sc1
    v_cmp_eq_u32 vcc, 3, v3
    s_cbranch_vccz done
    global_load_dwordx4 v[4:7], v1, s[6:7]
done:
