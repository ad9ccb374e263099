	.amdgcn_target "amdgcn-amd-amdhsa--gfx1250"
	.amdhsa_code_object_version 6
	.text
	.protected	program_1000
	.globl	program_1000
	.p2align	8
	.type	program_1000,@function
program_1000:
	s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 25, 1), 1
	s_load_b64 s[2:3], s[0:1], 0x0
	v_mad_u32_u24 v4, v0, 3, 0x4a
	s_wait_kmcnt 0x0
	s_clause 0x1
	s_load_b64 s[4:5], s[2:3], 0x80
	s_load_b64 s[6:7], s[2:3], 0x3f0
	v_and_b32_e32 v1, 0x1ff, v4
	global_load_b32 v2, v1, s[2:3] scale_offset
	s_wait_xcnt 0x0
	v_mad_u32_u24 v1, v0, 3, 42
	s_delay_alu instid0(VALU_DEP_1)
	v_and_b32_e32 v1, 0x1ff, v1
	global_load_b32 v1, v1, s[2:3] offset:2048 scale_offset
	s_wait_kmcnt 0x0
	s_sub_nc_u64 s[8:9], s[4:5], s[6:7]
	v_cmp_gt_i64_e64 s6, s[6:7], 0
	v_cmp_lt_i64_e64 s7, s[8:9], s[4:5]
	s_ashr_i32 s4, s9, 31
	s_delay_alu instid0(SALU_CYCLE_1) | instskip(NEXT) | instid1(SALU_CYCLE_1)
	s_mov_b32 s5, s4
	s_xor_b64 s[4:5], s[4:5], 0x8000000000000000
	s_xor_b32 s6, s6, s7
	s_delay_alu instid0(SALU_CYCLE_1)
	s_and_b32 s5, s6, exec_lo
	s_cselect_b32 s6, s4, s8
	s_mov_b32 s4, -1
	s_and_b64 s[6:7], s[6:7], 3
	s_wait_loadcnt 0x1
	v_xor_b32_e32 v3, -1, v2
	v_bitop3_b32 v2, v2, 0xffff, -1 bitop3:0x48
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_lshrrev_b32_e32 v3, 16, v3
	v_cvt_f32_u32_e32 v2, v2
	s_delay_alu instid0(VALU_DEP_2)
	v_cvt_f32_u32_e32 v3, v3
	s_wait_loadcnt 0x0
	v_and_b32_e32 v5, 0x7fff7fff, v1
	s_cbranch_scc0 .LBB0_10
	v_lshrrev_b32_e32 v1, 16, v1
	v_cvt_i32_f32_e32 v7, v3
	v_cmp_gt_f32_e32 vcc_lo, 0x43000000, v3
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_cvt_f32_f16_e64 v6, |v1|
	v_cvt_pk_bf16_f32 v6, v6, s0
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_4) | instid1(VALU_DEP_4)
	v_and_b32_e32 v9, 0x7fff, v6
	v_lshlrev_b32_e32 v6, 16, v6
	v_cvt_i16_f16_e64 v8, |v1|
	v_cndmask_b32_e32 v7, 3, v7, vcc_lo
	v_cmp_gt_f16_e64 vcc_lo, 0x5800, |v1|
	v_cvt_i32_f32_e32 v6, v6
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_dual_cndmask_b32 v1, 3, v8 :: v_dual_lshlrev_b32 v8, 16, v9
	v_xor_b32_e32 v1, v1, v7
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_cmp_gt_f32_e32 vcc_lo, 0x43000000, v8
	v_cndmask_b32_e32 v6, 3, v6, vcc_lo
	s_delay_alu instid0(VALU_DEP_1)
	v_cmp_ge_i16_e32 vcc_lo, v6, v1
	v_mov_b32_e32 v1, v5
	s_and_saveexec_b32 s4, vcc_lo
	s_cbranch_execz .LBB0_3
	v_lshrrev_b32_e32 v1, 16, v5
	v_cvt_f32_f16_e32 v6, v5
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_cvt_f32_f16_e32 v1, v1
	v_cvt_pk_bf16_f32 v1, v6, v1
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_and_b32_e32 v7, 0xffff0000, v1
	v_lshlrev_b32_e32 v6, 16, v1
	v_pk_add_f32 v[6:7], v[6:7], 0 neg_lo:[1,1] neg_hi:[1,1]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_cvt_pk_f16_f32 v1, v6, v7
	v_pk_add_f16 v1, v5, v1
.LBB0_3:
	s_or_b32 exec_lo, exec_lo, s4
	s_cbranch_execnz .LBB0_5
.LBB0_4:
	v_add_nc_u32_e32 v1, 48, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_4) | instid1(VALU_DEP_1)
	v_and_b32_e32 v1, 0x1ff, v1
	global_load_b32 v1, v1, s[2:3] offset:2048 scale_offset
	s_wait_loadcnt 0x0
	v_lshrrev_b32_e32 v4, 16, v1
	v_sqrt_f16_e64 v1, |v1|
	v_sqrt_f16_e64 v4, |v4|
	v_nop
	s_delay_alu instid0(TRANS32_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_pack_b32_f16 v1, v1, v4
	v_pk_add_f16 v1, v5, v1
.LBB0_5:
	v_trunc_f32_e32 v4, v2
	v_cmp_gt_f32_e32 vcc_lo, 0x5f000000, v2
	s_load_b64 s[2:3], s[0:1], 0x8
	s_wait_xcnt 0x0
	s_mov_b32 s1, exec_lo
	v_mov_b32_e32 v8, 0
	v_mul_f32_e64 v5, 0x2f800000, |v4|
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_floor_f32_e32 v5, v5
	v_fma_f32 v6, 0xcf800000, v5, |v4|
	v_ashrrev_i32_e32 v4, 31, v4
	v_cvt_u32_f32_e32 v7, v5
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_cvt_u32_f32_e32 v6, v6
	v_dual_mov_b32 v5, v4 :: v_dual_bitop2_b32 v7, v7, v4 bitop3:0x14
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_xor_b32_e32 v6, v6, v4
	v_sub_nc_u64_e32 v[4:5], v[6:7], v[4:5]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_dual_cndmask_b32 v11, 0, v5 :: v_dual_cndmask_b32 v10, 3, v4
	v_add_nc_u64_e32 v[4:5], 1, v[10:11]
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_cmp_lt_u64_e32 vcc_lo, 1, v[4:5]
	v_dual_cndmask_b32 v7, 0, v11 :: v_dual_cndmask_b32 v6, 7, v10
	v_or_b32_e32 v9, v11, v7
	s_delay_alu instid0(VALU_DEP_1)
	v_cmpx_ne_u64_e32 0, v[8:9]
	s_xor_b32 s1, exec_lo, s1
	s_cbranch_execz .LBB0_7
	v_dual_mov_b32 v13, v8 :: v_dual_ashrrev_i32 v4, 31, v7
	v_dual_mov_b32 v21, v8 :: v_dual_mov_b32 v23, v8
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mov_b32_e32 v5, v4
	v_add_nc_u64_e32 v[6:7], v[6:7], v[4:5]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_xor_b32_e32 v6, v6, v4
	v_xor_b32_e32 v7, v7, v4
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_cvt_f32_u32_e32 v5, v6
	v_cvt_f32_u32_e32 v9, v7
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_fmamk_f32 v5, v9, 0x4f800000, v5
	v_rcp_f32_e32 v5, v5
	v_nop
	s_delay_alu instid0(TRANS32_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_f32_e32 v5, 0x5f7ffffc, v5
	v_mul_f32_e32 v9, 0x2f800000, v5
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_trunc_f32_e32 v9, v9
	v_fmac_f32_e32 v5, 0xcf800000, v9
	v_cvt_u32_f32_e32 v17, v9
	v_mov_b32_e32 v9, v8
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_cvt_u32_f32_e32 v12, v5
	v_dual_mov_b32 v22, v17 :: v_dual_mov_b32 v16, v12
	v_sub_nc_u64_e32 v[14:15], 0, v[6:7]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_u64_e32 v[18:19], v[14:15], v[16:17]
	v_dual_mov_b32 v20, v19 :: v_dual_mov_b32 v19, v8
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_mul_u64_e32 v[24:25], v[12:13], v[20:21]
	v_mul_u64_e32 v[26:27], v[22:23], v[18:19]
	v_mul_u64_e32 v[20:21], v[22:23], v[20:21]
	v_mul_hi_u32 v18, v12, v18
	s_delay_alu instid0(VALU_DEP_1) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_add_nc_u64_e32 v[18:19], v[18:19], v[24:25]
	v_ashrrev_i32_e32 v24, 31, v11
	v_add_co_u32 v5, vcc_lo, v18, v26
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_add_co_ci_u32_e32 v22, vcc_lo, v19, v27, vcc_lo
	v_add_co_ci_u32_e32 v21, vcc_lo, 0, v21, vcc_lo
	v_add_nc_u64_e32 v[18:19], v[22:23], v[20:21]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_co_u32 v12, vcc_lo, v12, v18
	v_add_co_ci_u32_e64 v16, null, v17, v19, vcc_lo
	v_dual_mov_b32 v19, v8 :: v_dual_mov_b32 v17, v8
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mov_b32_e32 v13, v16
	v_mul_u64_e32 v[14:15], v[14:15], v[12:13]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_dual_mov_b32 v13, v8 :: v_dual_mov_b32 v18, v15
	v_dual_mov_b32 v22, v14 :: v_dual_mov_b32 v15, v8
	v_mul_hi_u32 v14, v12, v14
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_mul_u64_e32 v[20:21], v[12:13], v[18:19]
	v_mul_u64_e32 v[22:23], v[16:17], v[22:23]
	v_mul_u64_e32 v[18:19], v[16:17], v[18:19]
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_2) | instid1(VALU_DEP_3)
	v_add_nc_u64_e32 v[14:15], v[14:15], v[20:21]
	v_dual_mov_b32 v21, v8 :: v_dual_mov_b32 v25, v24
	v_xor_b32_e32 v4, v24, v4
	v_add_co_u32 v5, vcc_lo, v14, v22
	s_delay_alu instid0(VALU_DEP_4) | instskip(SKIP_1) | instid1(VALU_DEP_1)
	v_add_co_ci_u32_e32 v20, vcc_lo, v15, v23, vcc_lo
	v_add_co_ci_u32_e32 v19, vcc_lo, 0, v19, vcc_lo
	v_add_nc_u64_e32 v[14:15], v[20:21], v[18:19]
	v_mov_b32_e32 v19, v8
	v_add_nc_u64_e32 v[10:11], v[10:11], v[24:25]
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_add_co_u32 v14, vcc_lo, v12, v14
	v_xor_b32_e32 v18, v10, v24
	v_add_co_ci_u32_e64 v12, null, v16, v15, vcc_lo
	s_delay_alu instid0(VALU_DEP_4) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_dual_mov_b32 v15, v8 :: v_dual_bitop2_b32 v16, v11, v24 bitop3:0x14
	v_mul_u64_e32 v[20:21], v[18:19], v[12:13]
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_2) | instid1(VALU_DEP_1)
	v_mul_u64_e32 v[10:11], v[16:17], v[14:15]
	v_mul_u64_e32 v[12:13], v[16:17], v[12:13]
	v_mul_hi_u32 v14, v18, v14
	v_add_nc_u64_e32 v[14:15], v[14:15], v[20:21]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_add_co_u32 v5, vcc_lo, v14, v10
	v_add_co_ci_u32_e32 v8, vcc_lo, v15, v11, vcc_lo
	v_add_co_ci_u32_e32 v13, vcc_lo, 0, v13, vcc_lo
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_add_nc_u64_e32 v[8:9], v[8:9], v[12:13]
	v_mul_u64_e32 v[10:11], v[6:7], v[8:9]
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_2)
	v_sub_nc_u32_e32 v5, v16, v11
	v_sub_co_u32 v10, vcc_lo, v18, v10
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_3)
	v_sub_co_ci_u32_e64 v14, null, v16, v11, vcc_lo
	v_sub_co_ci_u32_e64 v5, null, v5, v7, vcc_lo
	s_delay_alu instid0(VALU_DEP_3) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_sub_co_u32 v12, s0, v10, v6
	v_subrev_co_ci_u32_e64 v5, null, 0, v5, s0
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_cmp_ge_u32_e32 vcc_lo, v12, v6
	v_cndmask_b32_e64 v11, 0, -1, vcc_lo
	v_cmp_ge_u32_e32 vcc_lo, v5, v7
	v_cndmask_b32_e64 v12, 0, -1, vcc_lo
	v_cmp_ge_u32_e32 vcc_lo, v10, v6
	v_cndmask_b32_e64 v6, 0, -1, vcc_lo
	v_cmp_ge_u32_e32 vcc_lo, v14, v7
	v_cndmask_b32_e64 v15, 0, -1, vcc_lo
	v_cmp_eq_u32_e32 vcc_lo, v5, v7
	v_cndmask_b32_e32 v5, v12, v11, vcc_lo
	v_cmp_eq_u32_e32 vcc_lo, v14, v7
	v_add_nc_u64_e32 v[10:11], 2, v[8:9]
	v_add_nc_u64_e32 v[12:13], 1, v[8:9]
	v_cndmask_b32_e32 v6, v15, v6, vcc_lo
	v_cmp_ne_u32_e32 vcc_lo, 0, v5
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_4)
	v_cmp_ne_u32_e64 s0, 0, v6
	v_dual_cndmask_b32 v5, v13, v11 :: v_dual_cndmask_b32 v6, v12, v10
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_dual_cndmask_b32 v7, v9, v5, s0 :: v_dual_cndmask_b32 v6, v8, v6, s0
	v_dual_mov_b32 v5, v4 :: v_dual_bitop2_b32 v7, v7, v4 bitop3:0x14
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_xor_b32_e32 v6, v6, v4
	v_sub_nc_u64_e32 v[4:5], v[6:7], v[4:5]
.LBB0_7:
	s_and_not1_saveexec_b32 s0, s1
	s_cbranch_execz .LBB0_9
	v_cvt_f32_u32_e32 v4, v6
	v_sub_nc_u32_e32 v5, 0, v6
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(TRANS32_DEP_1)
	v_rcp_iflag_f32_e32 v4, v4
	v_nop
	v_mul_f32_e32 v4, 0x4f7ffffe, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_cvt_u32_f32_e32 v4, v4
	v_mul_lo_u32 v5, v5, v4
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_hi_u32 v5, v4, v5
	v_add_nc_u32_e32 v4, v4, v5
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_mul_hi_u32 v4, v10, v4
	v_mul_lo_u32 v5, v4, v6
	s_delay_alu instid0(VALU_DEP_1) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_dual_sub_nc_u32 v5, v10, v5 :: v_dual_add_nc_u32 v7, 1, v4
	v_sub_nc_u32_e32 v8, v5, v6
	v_cmp_ge_u32_e32 vcc_lo, v5, v6
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_dual_cndmask_b32 v5, v5, v8 :: v_dual_cndmask_b32 v4, v4, v7
	v_cmp_ge_u32_e32 vcc_lo, v5, v6
	s_delay_alu instid0(VALU_DEP_2) | instskip(NEXT) | instid1(VALU_DEP_1)
	v_dual_add_nc_u32 v7, 1, v4 :: v_dual_mov_b32 v5, 0
	v_cndmask_b32_e32 v4, v4, v7, vcc_lo
.LBB0_9:
	s_or_b32 exec_lo, exec_lo, s0
	v_dual_mov_b32 v7, 0 :: v_dual_lshlrev_b32 v6, 3, v0
	v_cmp_o_f16_e32 vcc_lo, v1, v1
	v_lshrrev_b32_e32 v10, 16, v1
	s_wait_kmcnt 0x0
	s_delay_alu instid0(VALU_DEP_3) | instskip(SKIP_1) | instid1(VALU_DEP_3)
	v_add_nc_u64_e32 v[8:9], s[2:3], v[6:7]
	v_dual_cndmask_b32 v1, 0x3a80, v1 :: v_dual_lshlrev_b32 v6, 2, v0
	v_cmp_o_f16_e32 vcc_lo, v10, v10
	s_delay_alu instid0(VALU_DEP_2) | instskip(SKIP_1) | instid1(VALU_DEP_2)
	v_sub_nc_u64_e32 v[6:7], 0, v[6:7]
	v_cndmask_b32_e32 v10, 0x3a80, v10, vcc_lo
	v_add_nc_u64_e32 v[6:7], v[8:9], v[6:7]
	s_delay_alu instid0(VALU_DEP_2)
	v_perm_b32 v1, v10, v1, 0x5040100
	s_clause 0x2
	global_store_b64 v0, v[2:3], s[2:3] scale_offset
	global_store_b64 v0, v[4:5], s[2:3] offset:640 scale_offset
	global_store_b32 v[6:7], v1, off offset:1280
	s_endpgm
.LBB0_10:
	s_and_not1_b32 vcc_lo, exec_lo, s4
	s_cbranch_vccz .LBB0_4
	s_branch .LBB0_5
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel program_1000
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 16
		.amdhsa_user_sgpr_count 2
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_wavefront_size32 1
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 28
		.amdhsa_next_free_sgpr 10
		.amdhsa_named_barrier_count 0
		.amdhsa_reserve_vcc 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_fp16_overflow 0
		.amdhsa_memory_ordered 1
		.amdhsa_forward_progress 1
		.amdhsa_inst_pref_size 13
		.amdhsa_round_robin_scheduling 0
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.text
.Lfunc_end0:
	.size	program_1000, .Lfunc_end0-program_1000
	.set program_1000.num_vgpr, 28
	.set program_1000.num_agpr, 0
	.set program_1000.numbered_sgpr, 10
	.set program_1000.num_named_barrier, 0
	.set program_1000.private_seg_size, 0
	.set program_1000.uses_vcc, 1
	.set program_1000.uses_flat_scratch, 0
	.set program_1000.has_dyn_sized_stack, 0
	.set program_1000.has_recursion, 0
	.set program_1000.has_indirect_call, 0
	.p2alignl 7, 3214868480
	.fill 96, 4, 3214868480
	.section	.AMDGPU.gpr_maximums,"",@progbits
	.set amdgpu.max_num_vgpr, 0
	.set amdgpu.max_num_agpr, 0
	.set amdgpu.max_num_sgpr, 0
	.set amdgpu.max_num_named_barrier, 0
	.text
	.section	".note.GNU-stack","",@progbits
	.addrsig
	.amdgpu_metadata
---
amdhsa.kernels:
  - .args:
      - .actual_access:  read_only
        .address_space:  generic
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .actual_access:  write_only
        .address_space:  generic
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 16
    .max_flat_workgroup_size: 1024
    .name:           program_1000
    .private_segment_fixed_size: 0
    .sgpr_count:     12
    .sgpr_spill_count: 0
    .symbol:         program_1000.kd
    .uses_dynamic_stack: false
    .vgpr_count:     28
    .vgpr_spill_count: 0
    .wavefront_size: 32
amdhsa.target:   amdgcn-amd-amdhsa--gfx1250
amdhsa.version:
  - 1
  - 2
...
	.end_amdgpu_metadata
